#include "play/pace.h"

#include "play/track.h"

void pace_compare(pace_t *pace, const race_t *race, const record_t *rival)
{
    int32_t from = 0, our_start = 0, their_start = 0;
    pace->count = pace->worst = 0;
    for (int32_t i = 0; i <= race->split_count; i++) {
        bool is_last = i == race->split_count;
        int32_t ours = is_last ? race->ticks : race->splits[i].ticks;
        int32_t theirs =
            is_last ? rival->ticks
                    : splits_find(rival->splits, rival->split_count, race->splits[i].entity);
        if (theirs < their_start)
            continue;
        stretch_t stretch = {from, is_last ? 0 : i + 1, ours - our_start,
                             (ours - our_start) - (theirs - their_start)};
        if (pace->count > 0 && stretch.lost > pace->stretches[pace->worst].lost)
            pace->worst = pace->count;
        pace->stretches[pace->count++] = stretch;
        from = stretch.to;
        our_start = ours;
        their_start = theirs;
    }
}

record_t pace_of_run(const run_t *run, const level_t *level, int32_t ticks)
{
    record_t record = {.ticks = ticks};
    for (int32_t i = 0; level_has_thing(level, i) && run->clock_ticks > 0; i++) {
        const entity_t *entity = &level->entities.items[i];
        int32_t reached =
            entity->kind == ENTITY_CHECKPOINT ? track_find_arrival(run, level, entity) : -1;
        if (reached < run->idle_ticks || record.split_count == RACE_MAX_SPLITS)
            continue;
        record.splits[record.split_count++] = (split_t){
            i, (int32_t)((int64_t)(reached - run->idle_ticks) * ticks / run->clock_ticks)};
    }
    return record;
}
