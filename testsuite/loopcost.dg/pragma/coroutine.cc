/* The front end finishes a coroutine's body without telling plugins.  */
/* { dg-require-effective-target libstdcxx } */
/* { dg-options "-O2 -std=c++20 -fchecking=2 -fplugin-arg-loopcost-warn-unmet=off" } */

#include <coroutine>

void use (int);

struct task
{
  struct promise_type
  {
    task
    get_return_object ()
    {
      return {};
    }
    std::suspend_never
    initial_suspend ()
    {
      return {};
    }
    std::suspend_never
    final_suspend () noexcept
    {
      return {};
    }
    void
    return_void ()
    {
    }
    void
    unhandled_exception ()
    {
    }
  };
};

template <int copies>
task
count (int n)
{
  co_await std::suspend_always ();
#pragma loopcost unroll(copies)
  for (int i = 0; i < n; i++)
    use (i);
}
template task count<3> (int);

/* { dg-final { scan-dump loopcost-directives { in count asks unroll\(3\)} } } */
