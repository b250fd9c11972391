# Fuzzes the parsers under ASan and UBSan, then pragmas through the compiler.
# `make check` runs a small sample of both.

FUZZ_INPUTS = 1000000
FUZZ_PRAGMAS = 20000
FUZZ_SEED = 1
fuzz_sources = testsuite/fuzz/main.cc $(addprefix plugin/,options.cc \
  spelling.cc choose/decision.cc report/records.cc directives/clauses.cc \
  directives/clause-parser.cc directives/overrides.cc)

.PHONY: fuzz
fuzz: all
	$(CXX) -std=c++17 -O1 -g -D_GLIBCXX_ASSERTIONS -Iplugin \
	  -fsanitize=address,undefined -fno-sanitize-recover=all \
	  $(fuzz_sources) -o '$(BUILD)/fuzz'
	'$(BUILD)/fuzz' $(FUZZ_INPUTS) $(FUZZ_SEED)
	LOOPCOST_GCC='$(GCC)' LOOPCOST_PLUGIN='$(PLUGIN)' \
	  FUZZ_PRAGMAS=$(FUZZ_PRAGMAS) FUZZ_SEED=$(FUZZ_SEED) \
	  $(PYTHON) -B -m unittest discover testsuite/cli test_pragma_fuzz.py
