/* A folder of pictures of puzzles, with their answers in metadata.jsonl. Each split is such a
 * folder inside it. */
#ifndef APP_COMMANDS_DATA_SET_H
#define APP_COMMANDS_DATA_SET_H

#include "commands/pictures.h"

/* It also prints each puzzle once its picture is saved. */
ms_status make_data_set(ms_context *context, ms_generator *generator,
                        const picture_request *request, ms_format format);

#endif
