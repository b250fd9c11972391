// Rotating the loop would copy an asm that defines a label.
// { dg-do assemble { target { arm_lob || powerpc } } }
// { dg-options "-Os -fplugin-arg-loopcost-warn-unmet=off" }
// { dg-final { scan-assembler-times {probe_point:} 1 } }
void
f (int *p, int n)
{
#pragma loopcost hwloop(force)
  for (int i = 0;; i++)
    {
      __asm__ volatile("probe_point: nop");
      if (i >= n)
        break;
      p[i] += i;
    }
}
