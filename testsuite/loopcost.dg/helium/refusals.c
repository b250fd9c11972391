// { dg-do compile { target arm_mve } }
// { dg-final { scan-remark "refusals.c:15:.*one iteration may store where the next few have an access" } }
// { dg-final { scan-remark "refusals.c:16:.*each iteration needs a result of the one before" } }
// { dg-final { scan-remark "refusals.c:17:.*no operation for what it computes at line 17" } }
// { dg-final { scan-remark "refusals.c:18:.*can end in several ways" } }
// { dg-final { scan-remark "refusals.c:19:.*only copies or fills" } }
// { dg-final { scan-remark "refusals.c:20:.*a call, an asm or a volatile access" } }
// { dg-final { scan-remark "refusals.c:21:.*vector unit may be off" } }
// { dg-final { scan-remark "refusals.c:22:.*a directive forbids it" } }
// { dg-final { scan-assembler-not "loopcost vectors" } }

#define EACH for (int i = 0; i < n; i++)

// clang-format off
void spreads (short *x, int n) { EACH x[i + 2] = x[i] * 3; }
void decays (short *x, int n, int s) { EACH x[i] = s = s / 2 + x[i]; }
void divides (int *x, int n, int by) { EACH x[i] /= by; }
int finds (short *x, int n) { int s = 0; EACH if ((s += x[i]) > 9) break; return s; }
void copies (short *x, short *y, int n) { EACH y[i] = x[n - i]; }
void sends (volatile short *x, int n) { EACH x[i] += 1; }
__attribute__ ((section (".boot"))) void boots (short *x, int n) { EACH x[i] *= 3; }
void asked (short *x, int n) { _Pragma ("loopcost vectorize(disable)") EACH x[i] *= 3; }
__attribute__ ((optimize ("no-tree-vectorize"))) void off (short *x, int n) { EACH x[i] *= 3; }
void branches (short *x, int n) { _Pragma ("loopcost hwloop(disable)") EACH x[i] *= 3; }
void counts (short *x, int n) { _Pragma ("loopcost hwloop(force)") EACH x[i] *= 3; }
unsigned wraps (unsigned i) { unsigned s = 0; do s += (i >> 3) * (i >> 5); while (++i); return s; }
__attribute__ ((target ("arch=armv8.1-m.main+mve+fp"), optimize ("fast-math")))
void has_only_integers (float *x, int n) { EACH x[i] *= 3; }
