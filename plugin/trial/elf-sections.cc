#include "trial/elf-sections.h"
#include "spelling.h"

#include <algorithm>
#include <cstddef>
#include <elf.h>

namespace loopcost
{
namespace
{

/* The integer FIELD of a header, in the byte order of OBJECT.  */
template <typename integer>
uint64_t
number (std::string_view object, const integer &field)
{
  const auto *bytes = reinterpret_cast<const unsigned char *> (&field);
  const bool big_endian = object[EI_DATA] == ELFDATA2MSB;
  uint64_t value = 0;
  for (size_t i = 0; i < sizeof field; i++)
    value = value << 8 | bytes[big_endian ? i : sizeof field - 1 - i];
  return value;
}

/* Past the end of OBJECT, a header is all zeros.  */
template <typename header>
header
header_at (std::string_view object, uint64_t offset)
{
  header copy{};
  object.copy (reinterpret_cast<char *> (&copy), sizeof copy,
               std::min<uint64_t> (offset, object.size ()));
  return copy;
}

template <typename file_header, typename section_header>
section_sizes
read_sections (std::string_view object)
{
  const auto get = [&] (const auto &field) { return number (object, field); };
  const auto file = header_at<file_header> (object, 0);
  const auto section = [&] (uint64_t index) {
    return header_at<section_header> (
        object, get (file.e_shoff) + index * sizeof (section_header));
  };
  const uint64_t names = get (section (get (file.e_shstrndx)).sh_offset);

  section_sizes sizes;
  for (uint64_t index = 0; index < get (file.e_shnum); index++)
    {
      const section_header each = section (index);
      std::string_view name = object.substr (
          std::min<uint64_t> (names + get (each.sh_name), object.size ()));
      name = name.substr (0, name.find ('\0'));
      const uint64_t flags = get (each.sh_flags);
      if (!(flags & SHF_ALLOC) || starts_with (name, ".eh_frame")
          || starts_with (name, ".ARM.ex")
          || ((flags & SHF_WRITE) && !(flags & SHF_EXECINSTR)
              && !starts_with (name, ".data.rel.ro")))
        continue;
      sizes[std::string (name)]
          = { int64_t (get (each.sh_size)),
              std::max<int64_t> (get (each.sh_addralign), 1) };
    }
  return sizes;
}

} // namespace

std::optional<section_sizes>
read_only_sections (std::string_view object)
{
  if (object.size () < EI_NIDENT || !starts_with (object, ELFMAG))
    return std::nullopt;
  return object[EI_CLASS] == ELFCLASS64
             ? read_sections<Elf64_Ehdr, Elf64_Shdr> (object)
             : read_sections<Elf32_Ehdr, Elf32_Shdr> (object);
}

} // namespace loopcost
