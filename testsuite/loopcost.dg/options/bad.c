/* Every bad option gets an error of its own.  */
/* { dg-options "-O2 -fplugin-arg-loopcost-unroll-treshold=9 -fplugin-arg-loopcost-table=maybe -fplugin-arg-loopcost-bisect -fplugin-arg-loopcost-table-section=a,b" } */
/* { dg-error "unknown option 'unroll-treshold'; did you mean 'unroll-threshold'" "" { target *-*-* } 0 } */
/* { dg-error "bad value 'maybe' for option 'table'" "" { target *-*-* } 0 } */
/* { dg-error "option 'bisect' needs a value" "" { target *-*-* } 0 } */
/* { dg-error "bad value 'a,b' for option 'table-section'" "" { target *-*-* } 0 } */
/* { dg-error "failed to initialize plugin" "" { target *-*-* } 0 } */
