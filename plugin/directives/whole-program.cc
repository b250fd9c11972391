/* For -flto, each loop's notes become an unused local variable of its
   function: the variable's location is the loop's, and an attribute holds the
   rest.  It is saved with the function's body, no decision of GCC's depends on
   it, and a link without the plugin drops it like any unused variable.  */

#include "directives/whole-program.h"
#include "directives/function-clauses.h"
#include "directives/overrides-file.h"
#include "directives/source-loops.h"
#include "directives/stored-clauses.h"
#include "gcc/loop-notes.h"
#include "gcc/source-name.h"
#include "options.h"

namespace loopcost
{
namespace
{

/* Source code cannot spell a name with a space.  A change in what either
   holds needs a new name, since objects outlive the plugin.  */
constexpr const char *notes_attribute = "loopcost notes 2";
constexpr const char *requests_attribute = "loopcost requests 2";

/* Loop number 0 stands for the function.  */
void
save_notes (function *fun, int loop_number, const loop_notes &notes)
{
  tree values = NULL_TREE;
  for (const unsigned number :
       { unsigned (notes.is_innermost), notes.number, unsigned (loop_number) })
    values = tree_cons (NULL_TREE, build_int_cst (integer_type_node, number),
                        values);
  values = tree_cons (store_text (notes.function), store_clauses (notes.asked),
                      values);
  tree variable
      = build_decl (notes.location, VAR_DECL, NULL_TREE, char_type_node);
  DECL_ARTIFICIAL (variable) = true;
  DECL_IGNORED_P (variable) = true;
  DECL_CONTEXT (variable) = fun->decl;
  DECL_ATTRIBUTES (variable)
      = build_tree_list (get_identifier (notes_attribute), values);
  add_local_decl (fun, variable);
}

/* Returns whether VARIABLE was made by save_notes.  */
bool
restore_notes (function *fun, tree variable)
{
  tree saved = lookup_attribute (notes_attribute, DECL_ATTRIBUTES (variable));
  if (!saved)
    return false;
  tree values = TREE_VALUE (saved);
  const auto next_number = [&values] () -> unsigned {
    values = TREE_CHAIN (values);
    return tree_to_uhwi (TREE_VALUE (values));
  };
  loop_notes notes;
  notes.location = DECL_SOURCE_LOCATION (variable);
  notes.function = intern (TREE_STRING_POINTER (TREE_PURPOSE (values)));
  notes.asked = load_clauses (TREE_VALUE (values));
  const unsigned number = next_number ();
  notes.number = next_number ();
  notes.is_innermost = next_number ();
  if (number == 0)
    set_clauses_of (fun->decl, notes.asked);
  else if (number < number_of_loops (fun) && get_loop (fun, number))
    start_notes (get_loop (fun, number), notes);
  return true;
}

void
save_all_notes (function *fun)
{
  loop_notes whole;
  whole.function = "";
  whole.asked
      = overlay (overrides_for_function (fun->decl), clauses_of (fun->decl));
  if (!whole.asked.empty ())
    save_notes (fun, 0, whole);
  for (class loop *loop : loops_list (fun, 0))
    if (has_notes (loop))
      save_notes (fun, loop->num, notes_on (loop));
}

/* GCC folds two functions into one only if their attributes are equal.  The
   attribute also shows the function's clauses to a link that has not read its
   body, with the heat of its hottest loop.  */
void
keep_from_folding (function *fun)
{
  clauses whole
      = overlay (overrides_for_function (fun->decl), clauses_of (fun->decl));
  std::string requests = spell (whole);
  for (class loop *loop : loops_list (fun, 0))
    if (has_notes (loop) && !notes_on (loop).asked.empty ())
      {
        const clauses &asked = notes_on (loop).asked;
        requests += " " + std::to_string (loop->header->index) + ":"
                    + spell (asked);
        whole.heat = std::max (whole.heat, asked.heat);
      }
  if (!requests.empty ())
    DECL_ATTRIBUTES (fun->decl) = tree_cons (
        get_identifier (requests_attribute),
        tree_cons (NULL_TREE, store_clauses (whole),
                   build_tree_list (NULL_TREE, store_text (requests))),
        DECL_ATTRIBUTES (fun->decl));
}

/* Runs when GCC has measured every function, and before it compares or saves
   any.  */
void
prepare_functions ()
{
  cgraph_node *node = nullptr;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
  {
    function *fun = DECL_STRUCT_FUNCTION (node->decl);
    if (in_lto_p || !fun || !loops_for_fn (fun))
      continue;
    push_cfun (fun);
    recover_notes (fun);
    if (!options.dry_run)
      keep_from_folding (fun);
    if (flag_generate_lto)
      save_all_notes (fun);
    pop_cfun ();
  }
}

class prepare_pass : public ipa_opt_pass_d
{
public:
  prepare_pass ()
      : ipa_opt_pass_d ({ IPA_PASS, "loopcost-prepare", OPTGROUP_NONE,
                          TV_PLUGIN_RUN, 0, 0, 0, 0, 0 },
                        g, prepare_functions, nullptr, nullptr, nullptr,
                        nullptr, nullptr, 0, nullptr, nullptr)
  {
  }
};

/* GCC would read each body only as it clones or inlines it, which is too
   late: the copy's loops have new numbers.  */
void
restore_all_notes (void *, void *)
{
  if (!in_lto_p || flag_incremental_link == INCREMENTAL_LINK_LTO)
    return;
  cgraph_node *node = nullptr;
  FOR_EACH_FUNCTION (node)
  {
    if (node->clone_of || node->alias || node->thunk
        || !(node->lto_file_data || gimple_has_body_p (node->decl))
        || !(node->has_gimple_body_p () || node->clones)
        || (node->in_other_partition && !node->clones))
      continue;
    node->get_untransformed_body ();
    function *fun = DECL_STRUCT_FUNCTION (node->decl);
    if (!fun || !loops_for_fn (fun))
      continue;
    /* The notes were added last.  */
    while (!vec_safe_is_empty (fun->local_decls)
           && restore_notes (fun, fun->local_decls->last ()))
      fun->local_decls->pop ();
  }
}

} // namespace

clauses
clauses_before_inlining (tree function)
{
  tree saved
      = lookup_attribute (requests_attribute, DECL_ATTRIBUTES (function));
  return saved ? load_clauses (TREE_VALUE (TREE_VALUE (saved))) : clauses ();
}

void
register_whole_program_hooks (const char *plugin_name)
{
  register_pass (new prepare_pass, PASS_POS_INSERT_AFTER, "comdats", 1);
  register_callback (plugin_name, PLUGIN_ALL_IPA_PASSES_END, restore_all_notes,
                     nullptr);
}

} // namespace loopcost
