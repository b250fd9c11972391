#include "trial/assembler.h"
#include "files.h"
#include "gcc.h"
#include "trial/elf-sections.h"

#include <spawn.h>

namespace loopcost
{
namespace
{

FILE *diverted;

/* The driver tells its name and the options for the assembler in the
   environment, as it does for the link with -flto.  */
std::vector<std::string>
assembler_command (const std::string &object)
{
  const char *driver = getenv ("COLLECT_GCC");
  std::vector<std::string> words{
    driver ? driver : "", "-c", "-xassembler", "-", "-o", object
  };
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (const cl_decoded_option &option = save_decoded_options[i];
        option.opt_index < cl_options_count
        && (cl_options[option.opt_index].flags & CL_TARGET))
      words.insert (words.end (), option.canonical_option,
                    option.canonical_option
                        + option.canonical_option_num_elements);
  if (const char *quoted = getenv ("COLLECT_AS_OPTIONS"))
    {
      obstack storage;
      gcc_obstack_init (&storage);
      int count = 0;
      parse_options_from_collect_gcc_options (quoted, &storage, &count);
      for (auto word = XOBFINISH (&storage, const char **); *word; word++)
        words.insert (words.end (), { "-Xassembler", *word });
    }
  return words;
}

bool
run (std::vector<std::string> words)
{
  std::vector<char *> arguments (words.size () + 1);
  std::transform (words.begin (), words.end (), arguments.begin (),
                  [] (std::string &word) { return word.data (); });
  pid_t process = 0;
  int status = 0;
  return posix_spawnp (&process, arguments[0], nullptr, nullptr,
                       arguments.data (), environ)
             == 0
         && waitpid (process, &status, 0) == process && status == 0;
}

} // namespace

void
divert_assembly ()
{
  diverted = tmpfile ();
  if (!diverted)
    return;
  asm_out_file = diverted;
  in_section = nullptr;
  /* Line numbers would name files that were declared in the real output.  */
  debug_hooks = &do_nothing_debug_hooks;
  /* Or GCC would leave it to those hooks to open the frame's unwind table.  */
  DECL_IGNORED_P (current_function_decl) = true;
  targetm.asm_out.file_start ();
}

bool
assemble_diverted (section_sizes &sections, table_meter bytes_of_tables)
{
  if (!diverted)
    return false;
  output_shared_constant_pool ();
  output_object_blocks ();
  rewind (diverted);
  const std::optional<std::string> object = make_temporary_file ();
  if (!object || dup2 (fileno (diverted), STDIN_FILENO) < 0)
    return false;
  const bool assembled = run (assembler_command (*object));
  const std::optional<section_sizes> found
      = read_only_sections (read_file (*object, SIZE_MAX).value_or (""));
  unlink (object->c_str ());
  if (!assembled || !found)
    return false;
  sections = *found;
  sections["tables"].bytes = bytes_of_tables ();
  return true;
}

} // namespace loopcost
