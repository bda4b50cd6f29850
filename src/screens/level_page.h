/* The page of one level: playing it, its runs, its medals and the times of its earlier versions. */
#ifndef SCREENS_LEVEL_PAGE_H
#define SCREENS_LEVEL_PAGE_H

#include "screens/stack.h"

typedef struct {
    listing_t listing;
    card_t card;
    record_key_t key; /* of the version that was last played */
} level_entry_t;

/* `level` must outlive the page. */
void level_page_open(screens_t *screens, const level_entry_t *level);

#endif
