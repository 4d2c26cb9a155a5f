/* Every puzzle of a recipe, found from the true equations. */
#ifndef MS_PUZZLE_OUTWARD_H
#define MS_PUZZLE_OUTWARD_H

#include "puzzle/judge.h"

/* For a recipe that fixes no total of matches. */
ms_status ms_generate_outward(ms_context *context, const ms_order *order, ms_sink sink);

#endif
