/* How one picture looks: its colours, and how its matches are made and lie. */
#ifndef MS_PICTURE_LOOK_H
#define MS_PICTURE_LOOK_H

#include "base/context.h"

/* Lengths are in widths of a digit. */
typedef struct {
    ms_colour ground;
    bool has_grain, has_shadows;
    uint64_t grain_seed;

    bool is_flat; /* a match is a stroke of the wood's colour, with no head */
    ms_colour wood, outline, head;
    double thickness; /* 1 for a real match */
    double outline_width;

    ms_colour ink; /* of labels and captions */
    ms_colour empty_slot;
    ms_colour accent; /* of laid matches and arrows */

    double digit_gap, sign_gap; /* added to the usual gap between cells */
    double slope;               /* of a whole row, from -1 to 1 of the most that fits */
    double wobble;              /* the steepest slope of one match against its slot */
    double jitter;              /* the most that a cell lies above or below its line */
    uint64_t seed;              /* for the wobble and the jitter */
} ms_look;

/* The row is the picture's first. Its puzzle and the seed decide a random look. */
ms_look ms_look_for(const ms_picture_options *options, ms_row row);

/* From the first colour at 0 to the second at 1. */
ms_colour ms_blend(ms_colour from, ms_colour to, double part);

/* A pseudo-random number from -1 to 1, which depends only on the arguments. */
double ms_noise(uint64_t seed, uint64_t which);

#endif
