# Draws m4.txt and m55.txt, which plot.py writes, as SVG on standard output.
set terminal svg size 840,360 font "sans-serif,13" background "white"
set multiplot layout 1,2
set xlabel "Bytes, relative to GCC -O2"
set ylabel "Modelled cycles, relative to GCC -O2"
set xrange [0.7:1.95]
set yrange [0.6:1.35]
set xtics 0.2 nomirror format "%.1f"
set ytics 0.1 nomirror format "%.1f"
set border 3
set key box opaque width 1 height 0.5 samplen 1
set grid linecolor "#dddddd"

names = "GCC clang loopcost"
colours = "#555555 #0072b2 #d55e00"
bytes(i) = strcol(1) eq word(names, i) ? $3 : NaN

do for [core in "4 55"] {
  set title "Cortex-M" . core
  data = "m" . core . ".txt"
  plot for [i = 1:3] data using (bytes(i)):4 title word(names, i) \
         with points pointtype 3 + 2 * i linecolor rgb word(colours, i), \
       for [i = 1:3] data using (bytes(i)):4:2 notitle \
         with labels left offset 0.7,0 textcolor rgb word(colours, i)
}
unset multiplot
