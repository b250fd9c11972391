#include "opt/table/pool.h"
#include "options.h"

namespace loopcost
{
namespace
{

/* The symbol table keeps each declaration alive until all functions have been
   compiled.  */
std::unordered_map<std::string, tree> tables_by_content;
std::unordered_set<const_tree> tables_made;

tree
type_of (const table_image &image)
{
  tree type = build_qualified_type (image.element_type, TYPE_QUAL_CONST);
  for (size_t depth = image.extents.size (); depth-- > 0;)
    type = build_array_type_nelts (type, image.extents[depth]);
  return type;
}

/* The initializer of TYPE for the cells from NEXT on.  */
tree
initializer (const table_image &image, tree type, size_t depth, size_t &next)
{
  if (depth == image.extents.size ())
    return image.cell (next++, image.element_type);
  vec<constructor_elt, va_gc> *elements = nullptr;
  vec_alloc (elements, image.extents[depth]);
  for (size_t i = 0; i < image.extents[depth]; i++)
    elements->quick_push (
        { NULL_TREE, initializer (image, TREE_TYPE (type), depth + 1, next) });
  tree row = build_constructor (type, elements);
  TREE_STATIC (row) = 1;
  return row;
}

/* Something of the user's own in the section that tables go to.  */
symtab_node *
section_owner ()
{
  symtab_node *symbol;
  FOR_EACH_DEFINED_SYMBOL (symbol)
  if (symbol->get_section ()
      && symbol->get_section () == options.table_section)
    return symbol;
  return nullptr;
}

unsigned (*stock_section_flags) (tree, const char *, int);
unsigned shared_section_flags;

unsigned
section_flags (tree decl, const char *name, int relocations)
{
  return tables_made.count (decl)
             ? shared_section_flags
             : stock_section_flags (decl, name, relocations);
}

/* GCC rejects constants in a section that holds code or variables, yet beside
   a function that runs from RAM is just where its tables belong.  They take on
   the flags of what is there.  */
void
join_users_section ()
{
  if (const symtab_node *owner = section_owner ())
    {
      shared_section_flags = targetm.section_type_flags (
          owner->decl, options.table_section.c_str (), 0);
      stock_section_flags
          = std::exchange (targetm.section_type_flags, section_flags);
    }
}

void
place (tree table)
{
  /* A section of its own lets --gc-sections drop it.  */
  if (options.table_section.empty ())
    return resolve_unique_section (table, 0, /*own section=*/1);
  if (tables_made.size () == 1)
    join_users_section ();
  set_decl_section_name (table, options.table_section.c_str ());
}

tree
make_table (const table_image &image)
{
  const std::string name
      = "__loopcost_table_" + std::to_string (tables_made.size ());
  tree table = build_decl (UNKNOWN_LOCATION, VAR_DECL,
                           get_identifier (name.c_str ()), type_of (image));
  SET_DECL_ASSEMBLER_NAME (table, DECL_NAME (table));
  TREE_STATIC (table) = TREE_READONLY (table) = TREE_USED (table) = 1;
  DECL_ARTIFICIAL (table) = DECL_IGNORED_P (table) = 1;
  size_t next = 0;
  DECL_INITIAL (table) = initializer (image, TREE_TYPE (table), 0, next);
  tables_made.insert (table);
  varpool_node::get_create (table);
  place (table);
  varpool_node::finalize_decl (table);
  return table;
}

bool
is_anchored (const_tree table)
{
  rtx place = DECL_RTL_IF_SET (const_cast<tree> (table));
  rtx symbol = place ? XEXP (place, 0) : NULL_RTX;
  return symbol && SYMBOL_REF_HAS_BLOCK_INFO_P (symbol)
         && SYMBOL_REF_BLOCK (symbol) && SYMBOL_REF_BLOCK_OFFSET (symbol) >= 0;
}

} // namespace

bool
table_exists (const table_image &image)
{
  return tables_by_content.count (image.fingerprint);
}

void
remember_table (const table_image &image)
{
  tables_by_content.try_emplace (image.fingerprint);
}

tree
table_for (const table_image &image)
{
  tree &table = tables_by_content[image.fingerprint];
  if (!table)
    table = make_table (image);
  return table;
}

int64_t
bytes_of_tables ()
{
  int64_t bytes = 0;
  /* Without a section of its own, a table may follow one of any length.  */
  for (const_tree table : tables_made)
    if (!is_anchored (table))
      bytes
          += int_size_in_bytes (TREE_TYPE (table))
             + (options.table_section.empty () ? 0 : DECL_ALIGN_UNIT (table));
  return bytes;
}

} // namespace loopcost
