#include "opt/table/image.h"

namespace loopcost
{
namespace
{

/* The bits that the integer CELL of TYPE needs in a type of sign SIGN.  */
unsigned
bits_for (const value &cell, tree type, signop sign)
{
  const widest_int number
      = cell.kind == value::form::constant
            ? widest_int (wi::to_widest (cell.node))
            : widest_int::from (wi::shwi (cell.bits, HOST_BITS_PER_WIDE_INT),
                                TYPE_SIGN (type));
  if (sign == UNSIGNED && wi::neg_p (number))
    return UINT_MAX;
  return wi::min_precision (number, sign);
}

tree
narrowest_type (const table_image &image, unsigned min_bytes)
{
  tree type = image.value_type;
  if (!INTEGRAL_TYPE_P (type))
    return TYPE_MAIN_VARIANT (type);

  const auto width_in = [&] (signop sign) {
    unsigned bits = std::min<unsigned> (min_bytes, int_size_in_bytes (type))
                    * BITS_PER_UNIT;
    for (const value &held : image.cells)
      if (held.known ())
        bits = std::max (bits, bits_for (held, type, sign));
    return bits == UINT_MAX ? bits : 1U << ceil_log2 (bits);
  };
  const unsigned without_sign = width_in (UNSIGNED);
  const unsigned bits
      = without_sign == UINT_MAX ? width_in (SIGNED) : without_sign;
  return build_nonstandard_integer_type (bits, bits == without_sign);
}

std::string
fingerprint_of (const table_image &image)
{
  tree type = image.element_type;
  std::string key = GET_MODE_NAME (TYPE_MODE (type));
  key += TYPE_UNSIGNED (type) ? 'u' : 's';
  for (const size_t extent : image.extents)
    key += std::to_string (extent) + ' ';
  key += ':';

  const int size = int_size_in_bytes (type);
  std::vector<unsigned char> bytes (size);
  for (size_t i = 0; i < image.cells.size (); i++)
    {
      if (is_small_integer (image.value_type))
        for (int byte = 0; byte < size; byte++)
          bytes[byte] = uint64_t (image.cells[i].bits) >> (CHAR_BIT * byte);
      else
        native_encode_expr (image.cell (i, type), bytes.data (), size);
      key.append (bytes.begin (), bytes.end ());
    }
  return key;
}

/* The one scale and offset that could relate two tables.  */
std::optional<table_relation>
guess_relation (const table_image &stored, const table_image &wanted)
{
  std::optional<size_t> first;
  uint64_t scale = 1;
  for (size_t i = 0; i < wanted.cells.size (); i++)
    {
      if (!wanted.cells[i].known ())
        continue;
      first = first.value_or (i);
      const auto rise = [&] (const table_image &image) {
        return sext_hwi (uint64_t (image.cells[i].bits)
                             - uint64_t (image.cells[*first].bits),
                         TYPE_PRECISION (wanted.value_type));
      };
      if (rise (stored) != 0)
        {
          scale = wi::sdiv_trunc (wi::shwi (rise (wanted), 64),
                                  wi::shwi (rise (stored), 64))
                      .to_shwi ();
          break;
        }
    }
  if (!first || !pow2p_hwi (absu_hwi (scale)))
    return std::nullopt;
  return table_relation{ HOST_WIDE_INT (scale),
                         HOST_WIDE_INT (wanted.cells[*first].bits
                                        - scale * stored.cells[*first].bits) };
}

} // namespace

unsigned
least_cell_bytes (const value &cell, tree type)
{
  if (!INTEGRAL_TYPE_P (type))
    return int_size_in_bytes (type);
  if (cell.kind != value::form::integer)
    return 1;
  const uint64_t magnitude = cell.bits < 0 ? ~cell.bits : cell.bits;
  return 1U << ceil_log2 (floor_log2 (magnitude | 1) / CHAR_BIT + 1);
}

int64_t
table_image::bytes () const
{
  if (extents.empty ())
    return 0;
  return int64_t (cells.size ()) * int_size_in_bytes (element_type);
}

tree
table_image::cell (size_t index, tree type) const
{
  const value &held = cells[index];
  if (!held.known ())
    return build_zero_cst (type);
  return held.as_tree (type);
}

void
table_image::seal (unsigned min_bytes)
{
  element_type = narrowest_type (*this, min_bytes);
  fingerprint = fingerprint_of (*this);
}

std::optional<table_relation>
relate (const table_image &stored, const table_image &wanted)
{
  if (stored.extents != wanted.extents || stored.extents.empty ()
      || !is_small_integer (stored.value_type)
      || !is_small_integer (wanted.value_type))
    return std::nullopt;
  const std::optional<table_relation> relation
      = guess_relation (stored, wanted);
  for (size_t i = 0; relation && i < wanted.cells.size (); i++)
    {
      const uint64_t derived
          = uint64_t (relation->scale) * uint64_t (stored.cells[i].bits)
            + uint64_t (relation->offset);
      if (wanted.cells[i].known ()
          && !wanted.cells[i].is (wrap_to (wanted.value_type, derived)))
        return std::nullopt;
    }
  return relation;
}

} // namespace loopcost
