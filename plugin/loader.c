/* GCC hands a bare -fplugin=loopcost.so straight to dlopen, which searches the
   system's library folders and not the compiler's.  This file is installed
   there under that name, and forwards to the plugin of whichever compiler
   loads it.  It serves them all, so it uses none of GCC's headers.  */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

const char *default_plugin_dir_name (void);
void gcc_error (const char *format, ...) __asm__("_Z5errorPKcz");

typedef int entry_point (void *arguments, void *version);

int plugin_is_GPL_compatible;

/* An installation under a private prefix cannot write to GCC's plugin folder,
   .../TARGET/VERSION/plugin, and uses loopcost/TARGET/VERSION beside the
   loader.  Returns whether there is a plugin at that PATH.  */
static int
find_private_plugin (char path[PATH_MAX])
{
  Dl_info loader;
  if (!dladdr ((void *)find_private_plugin, &loader))
    return 0;
  char loader_path[PATH_MAX];
  char version[PATH_MAX];
  char target[PATH_MAX];
  snprintf (loader_path, PATH_MAX, "%s", loader.dli_fname);
  snprintf (version, PATH_MAX, "%s", default_plugin_dir_name ());
  snprintf (target, PATH_MAX, "%s", dirname (version));
  snprintf (path, PATH_MAX, "%s/loopcost/%s/%s/loopcost.so",
            dirname (loader_path), basename (dirname (target)),
            basename (version));
  return access (path, F_OK) == 0;
}

int
plugin_init (void *arguments, void *version)
{
  char path[PATH_MAX];
  if (!find_private_plugin (path))
    snprintf (path, sizeof path, "%s/loopcost.so", default_plugin_dir_name ());
  if (access (path, F_OK) != 0)
    {
      gcc_error ("loopcost is not installed for this compiler: there is no "
                 "%s; install its package, or run %<make install GCC=%> with "
                 "the name of this compiler",
                 path);
      return 1;
    }

  void *plugin = dlopen (path, RTLD_NOW);
  entry_point *init = plugin ? dlsym (plugin, "plugin_init") : NULL;
  if (!init)
    {
      gcc_error ("loopcost: %s", dlerror ());
      return 1;
    }
  return init (arguments, version);
}
