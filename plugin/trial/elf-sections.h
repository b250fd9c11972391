/* The sizes of the sections in an object file.  Free of GCC's headers.  */

#ifndef LOOPCOST_TRIAL_ELF_SECTIONS_H
#define LOOPCOST_TRIAL_ELF_SECTIONS_H

#include "trial/observation.h"

namespace loopcost
{

/* The code and constants of the ELF file OBJECT, of any class and byte order;
   tables for unwinding are left out.  Nothing if it is no such file.  */
std::optional<section_sizes> read_only_sections (std::string_view object);

} // namespace loopcost

#endif
