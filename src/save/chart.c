#include "save/chart.h"

#include <stdlib.h>
#include <string.h>

record_key_t chart_key_of(home_t *home, const listing_t *listing, const loaded_level_t *loaded)
{
    bool is_loaded = strcmp(loaded->listing.id, listing->id) == 0;
    record_key_t key = record_key(listing, home_league(home), is_loaded ? loaded->hash : 0);
    records_adopt(&home->records, listing, &key, &home->tuning);
    const progress_t *progress = records_find_progress(&home->records, &key);
    if (progress && !is_loaded)
        key.level_hash = progress->key.level_hash;
    return key;
}

/* Release 0.1 had everything open, and its records are kept for good. */
static bool is_given(const home_t *home, const card_t *card)
{
    return home->settings.open_everything || (card->first_release && home->records.v1.size > 0);
}

bool chart_gold_is_open(const home_t *home, const listing_t *listing, const card_t *card)
{
    if (!listing->shipped || listing_is_seeded(listing) ||
        card_medal_ticks(card, MEDAL_SILVER) == 0 || is_given(home, card))
        return true;
    for (size_t i = 0; i < BUFFER_COUNT(home->records.times, record_t); i++) {
        const record_t *record = &BUFFER_ITEMS(home->records.times, record_t)[i];
        if (strcmp(record->key.level, listing->id) == 0 && league_is_standard(record->key.league) &&
            card_medal(card, record->ticks) >= MEDAL_SILVER)
            return true;
    }
    return false;
}

/* A finish or a star counts in any league, and a medal in the standard one alone. */
static void read_records(course_t *course, const records_t *records)
{
    record_key_t standard = course->key;
    int32_t collected = 0;
    standard.league = (league_t){0};
    course->star_count = course->card.stars;
    for (size_t i = 0; i < BUFFER_COUNT(records->times, record_t); i++)
        course->is_finished |=
            strcmp(BUFFER_ITEMS(records->times, record_t)[i].key.level, course->listing.id) == 0;
    for (size_t i = 0; i < BUFFER_COUNT(records->progress, progress_t); i++) {
        const progress_t *progress = &BUFFER_ITEMS(records->progress, progress_t)[i];
        if (strcmp(progress->key.level, course->listing.id) != 0)
            continue;
        course->is_open = true; /* what has been played stays open, whatever is put before it */
        collected = int_max(collected, progress->collected);
        course->star_count = int_max(course->star_count, progress->collectable_count);
        standard.level_hash = standard.level_hash ? standard.level_hash : progress->key.level_hash;
    }
    course->stars = int_min(collected, course->star_count);
    const record_t *record = records_find(records, &standard);
    course->medal = record ? card_medal(&course->card, record->ticks) : MEDAL_NONE;
}

static int compare_orders(const void *first, const void *second)
{
    const course_t *a = first, *b = second;
    return a->card.order != b->card.order ? a->card.order - b->card.order
                                          : strcmp(a->listing.name, b->listing.name);
}

/* A region stands where its first course does. A level with none is a region by itself. */
static void gather_regions(chart_t *chart)
{
    course_t *courses = chart->courses;
    qsort(courses, (size_t)chart->count, sizeof *courses, compare_orders);
    for (int first = 0, end = 1; first < chart->count; first = end++) {
        const char *region = courses[first].card.region;
        for (int i = end; region[0] && i < chart->count; i++) {
            if (strcmp(courses[i].card.region, region) != 0)
                continue;
            course_t joining = courses[i];
            memmove(&courses[end + 1], &courses[end], (size_t)(i - end) * sizeof *courses);
            courses[end++] = joining;
        }
        for (int i = first; i < end; i++) {
            courses[i].first = first;
            courses[i].count = end - first;
        }
    }
}

int chart_courses_owed(const chart_t *chart, const course_t *first_of_region)
{
    if (first_of_region == chart->courses || !first_of_region[-1].card.region[0])
        return 0;
    const course_t *before = &first_of_region[-1];
    int owed = (before->count + 1) / 2;
    for (int i = 0; i < before->count; i++)
        owed -= chart->courses[before->first + i].is_finished;
    return int_max(owed, 0);
}

static bool is_in_turn(const chart_t *chart, int index)
{
    const course_t *course = &chart->courses[index];
    if (!course->card.region[0])
        return true;
    return index == course->first ? chart_courses_owed(chart, course) == 0 : course[-1].is_finished;
}

static void add_course(chart_t *chart, home_t *home, const listing_t *listing,
                       const loaded_level_t *loaded)
{
    course_t *course = (void *)buffer_grow(&chart->memory, sizeof *course);
    if (!course)
        return;
    course->listing = *listing;
    course->key = chart_key_of(home, listing, loaded);
    (void)card_load(&course->card, listing, &home->places, &home->faults);
    record_key_t standard = course->key;
    standard.league = (league_t){0};
    tuning_t shipped = tuning_default();
    records_adopt(&home->records, listing, &standard, &shipped);
    read_records(course, &home->records);
}

void chart_make(chart_t *chart, home_t *home, const loaded_level_t *loaded)
{
    catalogue_t catalogue = {0};
    places_t shipped = home->places;
    shipped.levels[0] = 0;
    *chart = (chart_t){0};
    catalogue_scan(&catalogue, &shipped);
    for (int i = 0; i < catalogue.count; i++)
        if (strcmp(catalogue.listings[i].name, GYM_LEVEL) != 0)
            add_course(chart, home, &catalogue.listings[i], loaded);
    catalogue_free(&catalogue);
    chart->courses = BUFFER_ITEMS(chart->memory, course_t);
    chart->count = (int)BUFFER_COUNT(chart->memory, course_t);
    if (chart->count > 0)
        gather_regions(chart);
    for (int i = 0; i < chart->count; i++) {
        course_t *course = &chart->courses[i];
        course->is_open |= is_given(home, &course->card) || is_in_turn(chart, i);
        chart->medals[course->medal]++;
        chart->stars += course->stars;
        chart->star_count += course->star_count;
    }
}

void chart_free(chart_t *chart)
{
    buffer_free(&chart->memory);
    *chart = (chart_t){0};
}

int chart_find(const chart_t *chart, const listing_t *listing)
{
    for (int i = 0; i < chart->count; i++)
        if (strcmp(chart->courses[i].listing.id, listing->id) == 0)
            return i;
    return -1;
}
