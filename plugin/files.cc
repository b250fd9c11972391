#include "files.h"

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <filesystem>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace loopcost
{
namespace
{

namespace fs = std::filesystem;

class descriptor
{
public:
  descriptor (const std::string &path, int flags)
      : m_number (open (path.c_str (), flags | O_CLOEXEC, DEFFILEMODE))
  {
  }
  descriptor (const descriptor &) = delete;
  descriptor &operator= (const descriptor &) = delete;
  ~descriptor ()
  {
    const int cause = errno;
    if (m_number >= 0)
      close (m_number);
    errno = cause;
  }

  int
  number () const
  {
    return m_number;
  }

private:
  const int m_number;
};

bool
write_file (const std::string &path, std::string_view text, int flags)
{
  const descriptor file (path, O_WRONLY | flags);
  while (file.number () >= 0 && !text.empty ())
    {
      const ssize_t put = write (file.number (), text.data (), text.size ());
      if (put < 0)
        return false;
      text.remove_prefix (put);
    }
  return file.number () >= 0;
}

/* The caller holds the lock, so nobody else is using the draft's name.  */
bool
replace_file (const std::string &path, const std::string &text)
{
  std::error_code failure;
  const std::string target = fs::canonical (path, failure);
  errno = failure.value ();
  if (failure)
    return false;
  const std::string draft = target + ".loopcost-draft";
  if (write_file (draft, text, O_CREAT | O_TRUNC | O_NOFOLLOW)
      && rename (draft.c_str (), target.c_str ()) == 0)
    return true;
  const int cause = errno;
  unlink (draft.c_str ());
  errno = cause;
  return false;
}

bool
still_named (const descriptor &file, const std::string &path)
{
  struct stat held = {}, named = {};
  return fstat (file.number (), &held) == 0
         && stat (path.c_str (), &named) == 0 && held.st_dev == named.st_dev
         && held.st_ino == named.st_ino;
}

} // namespace

std::string
absolute_path (const std::string &path)
{
  std::error_code ignored;
  static const fs::path current = fs::current_path (ignored);
  return (current / path).lexically_normal ();
}

bool
names_folder (const std::string &path)
{
  std::error_code ignored;
  return !fs::path (path).has_filename () || fs::is_directory (path, ignored);
}

bool
make_folder (const std::string &path)
{
  std::error_code failure;
  fs::create_directories (path, failure);
  errno = failure.value ();
  return !failure;
}

std::optional<std::string>
make_temporary_file ()
{
  std::error_code failure;
  std::string path = fs::temp_directory_path (failure) / "loopcost-XXXXXX";
  const int number = failure ? -1 : mkstemp (path.data ());
  if (number < 0)
    return std::nullopt;
  close (number);
  return path;
}

std::optional<std::string>
read_to_end (int number, size_t max_bytes)
{
  std::string text;
  std::array<char, BUFSIZ> buffer{};
  while (text.size () <= max_bytes)
    {
      const ssize_t got = read (number, buffer.data (), buffer.size ());
      if (got <= 0)
        return got < 0 ? std::nullopt : std::optional (text);
      text.append (buffer.data (), got);
    }
  errno = EFBIG;
  return std::nullopt;
}

std::optional<std::string>
read_file (const std::string &path, size_t max_bytes)
{
  const descriptor file (path, O_RDONLY);
  return file.number () < 0 ? std::nullopt
                            : read_to_end (file.number (), max_bytes);
}

bool
update_file (
    const std::string &path,
    const std::function<std::optional<std::string> (const std::string &)>
        &change)
{
  /* A pipe or a device has no old text, and must not be replaced.  */
  if (std::error_code ignored; fs::is_other (path, ignored))
    {
      const std::optional<std::string> text = change ("");
      return text && write_file (path, *text, 0);
    }
  for (;;)
    {
      const descriptor file (path, O_RDWR | O_CREAT);
      if (file.number () < 0 || flock (file.number (), LOCK_EX) != 0)
        return false;
      /* Whoever had the lock before may have replaced the file.  */
      if (!still_named (file, path))
        continue;
      std::optional<std::string> text = read_to_end (file.number (), SIZE_MAX);
      if (text)
        text = change (*text);
      return text && replace_file (path, *text);
    }
}

} // namespace loopcost
