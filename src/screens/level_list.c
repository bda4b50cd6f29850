#include "screens/level_list.h"

#include "base/name.h"

#include <stdlib.h>
#include <string.h>

bool level_row_holds(const level_row_t *row, const listing_t *listing)
{
    return row->folder_length ? strncmp(row->listing->name, listing->name, row->folder_length) == 0
                              : strcmp(row->listing->id, listing->id) == 0;
}

/* The length of the folders that two names share, with the last slash, within `most` bytes. */
static size_t shared_folders(const char *a, const char *b, size_t most)
{
    size_t shared = 0;
    for (size_t i = 0; i < most && a[i] && a[i] == b[i]; i++)
        shared = a[i] == '/' ? i + 1 : shared;
    return shared;
}

/* A folder that holds nothing but another is passed through. */
static bool join_folder(buffer_t *rows, const listing_t *listing, size_t depth)
{
    for (size_t i = 0; strchr(listing->name + depth, '/') && i < BUFFER_COUNT(*rows, level_row_t);
         i++) {
        level_row_t *row = &BUFFER_ITEMS(*rows, level_row_t)[i];
        size_t shared = shared_folders(row->listing->name, listing->name,
                                       row->folder_length ? row->folder_length : SIZE_MAX);
        if (shared > depth) {
            row->folder_length = shared;
            row->level_count++;
            return true;
        }
    }
    return false;
}

/* Its file's name, or its folder's, with no ending. */
static void label_by_name(level_row_t *row, size_t depth)
{
    const char *name = row->listing->name + depth;
    int length = (int)strcspn(name, "/");
    (void)snprintf(row->label, sizeof row->label, "%.*s", length, name);
    if (!name[length] || path_ends_with(row->label, ".zip"))
        row->label[length - (int)strlen(".map")] = 0;
}

static void read_card(level_row_t *row, const places_t *places, report_t *report)
{
    card_t card;
    (void)card_load(&card, row->listing, places, report);
    row->order = card.order;
    memcpy(row->label, card.title, sizeof row->label);
    memcpy(row->medal_seconds, card.medal_seconds, sizeof row->medal_seconds);
}

static int group_of(const level_row_t *row)
{
    return row->folder_length ? 0 : 1;
}

static int compare_labels(const void *first, const void *second)
{
    const level_row_t *a = first, *b = second;
    int order = group_of(a) - group_of(b);
    return order ? order : strcmp(a->label, b->label);
}

static int compare_places(const void *first, const void *second)
{
    const level_row_t *a = first, *b = second;
    int order = group_of(a) != group_of(b) ? group_of(a) - group_of(b) : a->order - b->order;
    if (order == 0)
        order = name_compare(a->label, b->label);
    return order ? order : (int)(a->listing - b->listing);
}

/* Copies of one map have one title, so only their files tell them apart. */
static void tell_twins_apart(level_row_t *rows, size_t count, size_t depth)
{
    qsort(rows, count, sizeof *rows, compare_labels);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_labels(&rows[first], &rows[end]) == 0)
            end++;
        for (size_t i = first; end - first > 1 && i < end; i++)
            label_by_name(&rows[i], depth);
    }
}

void level_list_make(buffer_t *rows, const catalogue_t *catalogue, const char *folder,
                     const places_t *places, report_t *report)
{
    const size_t depth = strlen(folder);
    for (int i = 0; i < catalogue->count; i++) {
        const listing_t *listing = &catalogue->listings[i];
        if (!listing->shipped && strncmp(listing->name, folder, depth) == 0 &&
            !join_folder(rows, listing, depth))
            buffer_put(rows, &(level_row_t){listing, .level_count = 1}, sizeof(level_row_t));
    }
    level_row_t *items = BUFFER_ITEMS(*rows, level_row_t);
    const size_t count = BUFFER_COUNT(*rows, level_row_t);
    if (count == 0)
        return;
    for (size_t i = 0; i < count; i++) {
        if (items[i].folder_length)
            label_by_name(&items[i], depth);
        else
            read_card(&items[i], places, report);
    }
    tell_twins_apart(items, count, depth);
    qsort(items, count, sizeof *items, compare_places);
}
