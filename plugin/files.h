/* Whole files and their names.  Free of GCC's headers.  A failure leaves its
   cause in errno.  */

#ifndef LOOPCOST_FILES_H
#define LOOPCOST_FILES_H

#include <functional>
#include <optional>
#include <string>

namespace loopcost
{

/* PATH from the root, without "." and "..".  */
std::string absolute_path (const std::string &path);

/* Whether PATH is a folder, or ends in a slash and so is meant to be one.  */
bool names_folder (const std::string &path);

/* Make the folder PATH and its parents, as far as they are missing.  */
bool make_folder (const std::string &path);

/* The name of a new, empty file in the folder for temporary files.  */
std::optional<std::string> make_temporary_file ();

/* From the file descriptor NUMBER or from PATH.  Both fail past MAX_BYTES.  */
std::optional<std::string> read_to_end (int number, size_t max_bytes);
std::optional<std::string> read_file (const std::string &path,
                                      size_t max_bytes);

/* Replace the text of the file at PATH, which may be new, by what CHANGE makes
   of it; CHANGE may decline.  Processes that do this at once take turns, and a
   reader sees the old text or the new, never a part.  */
bool update_file (
    const std::string &path,
    const std::function<std::optional<std::string> (const std::string &)>
        &change);

} // namespace loopcost

#endif
