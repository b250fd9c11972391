# The source archive, and the packages that are built from it.

.PHONY: dist deb rpm

VERSION := $(shell awk '/^project/ { print $$3 }' CMakeLists.txt)
release = loopcost-$(VERSION)
archive = $(abspath $(BUILD))/$(release).tar.gz
distributed = CHANGELOG.md CMakeLists.txt COPYING Makefile README.md \
  .ci .clang-format .clang-tidy config docs plugin testsuite tools

# The packages' own builds must not inherit BUILD= or GCC= from this one.
afresh = env -u MAKEFLAGS -u MFLAGS -u MAKELEVEL

dist:
	@mkdir -p '$(BUILD)'
	tar --create --gzip --file '$(archive)' --sort=name --owner=0 --group=0 \
	  --exclude=__pycache__ --transform 's,^,$(release)/,S' $(distributed)

deb: dist
	rm -rf '$(BUILD)/deb'
	mkdir '$(BUILD)/deb'
	tar --extract --file '$(archive)' --directory '$(BUILD)/deb'
	cd '$(BUILD)/deb/$(release)' && cp -R config/debian debian && \
	  $(afresh) dpkg-buildpackage --build=binary --no-sign --jobs=$(JOBS)
	mv '$(BUILD)'/deb/loopcost*_$(VERSION)-* '$(BUILD)'

# Where RPM does not manage the system, it knows of no installed package.
rpm: dist
	$(afresh) rpmbuild -bb config/loopcost.spec \
	  $(if $(wildcard /etc/debian_version),--nodeps) \
	  --define '_topdir $(abspath $(BUILD))/rpm' \
	  --define '_sourcedir $(abspath $(BUILD))' \
	  --define '_rpmdir $(abspath $(BUILD))' \
	  --define '_rpmfilename %%{NAME}-%%{VERSION}-%%{RELEASE}.%%{ARCH}.rpm' \
	  --define '_smp_build_ncpus $(JOBS)'
