/* The same code finds the smallest and the largest, with its comparisons reversed. */
#ifndef MS_ENUMERATE_DIRECTION_H
#define MS_ENUMERATE_DIRECTION_H

typedef enum { MS_DOWNWARDS = -1, MS_UPWARDS = 1 } ms_direction;

/* The digits in order of preference, from choice 0. */
static inline unsigned ms_preferred_digit(ms_direction direction, unsigned base, unsigned choice) {
    return direction == MS_UPWARDS ? base - 1 - choice : choice;
}

#endif
