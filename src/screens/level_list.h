/* The rows of one folder in the list of levels. */
#ifndef SCREENS_LEVEL_LIST_H
#define SCREENS_LEVEL_LIST_H

#include "content/card.h"

/* A level, or a folder of several. A folder that holds one level is shown as that level. */
typedef struct {
    const listing_t *listing; /* of a folder, its first */
    int level_count;          /* 1 for a level */
    size_t folder_length;     /* the start of a name that all in a folder share, with its slash */
    int32_t order;
    char label[CONFIG_TEXT_SIZE];
    fix16_t medal_seconds[MEDAL_COUNT];
} level_row_t;

/* Fills the empty buffer `rows` for the folder whose levels' names start with `folder`, which is ""
 * at the top. Folders come first, then levels. Each of those goes by the cards' `order`, and then
 * by the labels, with numbers in the order of their size. */
void level_list_make(buffer_t *rows, const catalogue_t *catalogue, const char *folder,
                     const places_t *places, report_t *report);

/* Whether the level is that row, or is somewhere in it. */
bool level_row_holds(const level_row_t *row, const listing_t *listing);

#endif
