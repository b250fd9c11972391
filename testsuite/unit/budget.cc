#include "choose/budget.h"
#include "unit.h"

#include <random>

using namespace loopcost;

TEST (bytes_are_held_back_for_a_better_offer)
{
  budget bytes;
  bytes.forecast (2, { 900, 60 });
  CHECK (!bytes.affords ({ 100, 50 }, 100));
  CHECK (bytes.affords ({ 100, 40 }, 100));
  CHECK (bytes.affords ({ 9000, 50 }, 100));
  bytes.begin (2);
  CHECK (bytes.affords ({ 100, 50 }, 100));
}

TEST (an_offer_that_cannot_fit_holds_nothing_back)
{
  budget bytes;
  bytes.forecast (2, { 1e9, 101 });
  CHECK (bytes.affords ({ 1, 100 }, 100));
}

TEST (a_function_has_the_room_that_better_ones_leave)
{
  budget bytes;
  bytes.forecast (1, { 100, 50 });
  bytes.forecast (2, { 900, 60 });
  CHECK_EQ (bytes.room_for (1, 100), 40);
  CHECK_EQ (bytes.room_for (2, 100), 100);
}

TEST (savings_buy_nothing)
{
  budget bytes;
  CHECK (bytes.affords ({ 1, -50 }, 0));
  bytes.spend (-50);
  CHECK (!bytes.affords ({ 1, 1 }, 0));
}

TEST (the_limit_holds_and_the_best_offer_is_granted)
{
  std::mt19937 random (1);
  for (int round = 0; round < 200; round++)
    {
      budget bytes;
      std::vector<offer> offers (12);
      int best = 0;
      for (int i = 0; i < 12; i++)
        {
          offers[i] = { double (random ()), int64_t (random () % 100 + 1) };
          bytes.forecast (i, offers[i]);
          if (offers[i].gain_per_byte () > offers[best].gain_per_byte ())
            best = i;
        }
      for (int i = 0; i < 12; i++)
        {
          bytes.begin (i);
          if (bytes.affords (offers[i], 200))
            bytes.spend (offers[i].bytes);
          else
            CHECK (i != best);
        }
      CHECK (bytes.spent () <= 200);
    }
}
