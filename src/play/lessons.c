#include "play/lessons.h"

#include "play/track.h"

#include <stdlib.h>
#include <strings.h>

enum {
    SHORTEST_TICKS = 90,
    EARLY_TICKS = 16, /* by which a press may come before its hint, at the least */
    LONGEST_TICKS = 7 * TICKS_PER_SECOND,
    LEAD_IN_TICKS = 30,  /* for which the guide is shown before the hint */
    LEAD_OUT_TICKS = 30, /* and after the next */
};

uint32_t lesson_button_named(const char *name)
{
    static const struct {
        const char *name;
        uint32_t button;
    } buttons[] = {
        {"jump", BUTTON_JUMP}, {"grab", BUTTON_GRAB}, {"duck", BUTTON_DUCK}, {"aim", BUTTON_AIM}};
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        if (strcasecmp(name, buttons[i].name) == 0)
            return buttons[i].button;
    return 0;
}

static int compare_starts(const void *first, const void *second)
{
    const lesson_t *a = first, *b = second;
    return a->from != b->from ? a->from - b->from : a->hint - b->hint;
}

/* Running and falling are no move, unless a jump is all that there is. A guide slides and rolls for
 * speed wherever it can, so those count only for a hint about ducking. */
static void find_move(lesson_t *lesson, const run_t *guide, const char *button_name)
{
    const uint32_t button = lesson_button_named(button_name);
    const uint32_t own = button == BUTTON_AIM ? IN(HOOK) : button == BUTTON_GRAB ? IN(CLIMB) : 0;
    const uint32_t low = IN(CROUCH) | IN(SLIDE) | IN(ROLL);
    uint32_t states = 0;
    for (int32_t tick = lesson->from; tick < lesson->to; tick++) {
        states |= 1U << track_state_at(guide, tick);
        lesson->button |= run_input(guide, tick).buttons & button;
    }
    uint32_t moves = states & ~(IN(GROUND) | IN(AIR) | IN(AIM) | (button == BUTTON_DUCK ? 0 : low));
    if (own)
        moves &= own;
    else if (!moves && button)
        moves = states & IN(AIR);
    lesson->states = button || strcasecmp(button_name, "move") == 0 ? moves : 0;
}

/* `kind` is that of checkpoints or of zones. */
static void find_last(lessons_t *lessons, const level_t *level, entity_kind_t kind)
{
    int32_t latest[LESSONS_MAX] = {0};
    for (int32_t i = 0; level_has_thing(level, i); i++) {
        const entity_t *entity = &level->entities.items[i];
        int32_t reached =
            entity->kind == kind ? track_find_arrival(&lessons->guide, level, entity) : -1;
        for (int n = 0; n < lessons->count; n++) {
            if (reached > latest[n] && reached <= lessons->items[n].from) {
                latest[n] = reached;
                *(kind == ENTITY_ZONE ? &lessons->items[n].zone : &lessons->items[n].checkpoint) =
                    i;
            }
        }
    }
}

void lessons_plan(lessons_t *lessons, const level_t *level)
{
    const run_t *guide = &lessons->guide;
    lessons->count = 0;
    lessons->current = NULL;
    for (int32_t i = 0; level_has_thing(level, i) && lessons->count < LESSONS_MAX; i++) {
        const entity_t *entity = &level->entities.items[i];
        int32_t from = entity->kind == ENTITY_HINT ? track_find_arrival(guide, level, entity) : -1;
        if (from > 0)
            lessons->items[lessons->count++] =
                (lesson_t){i, ENTITY_NONE, ENTITY_NONE, .from = from};
    }
    qsort(lessons->items, (size_t)lessons->count, sizeof *lessons->items, compare_starts);
    for (int i = 0; i < lessons->count; i++) {
        lesson_t *lesson = &lessons->items[i];
        int32_t next = i + 1 < lessons->count ? lesson[1].from : guide->ticks;
        const char *button = level_string(level, level->entities.items[lesson->hint].button);
        lesson->to = int_min(next, lesson->from + LONGEST_TICKS);
        find_move(lesson, guide, button);
        /* The next hint may come before this one's move does. */
        if (!lesson->states && lesson->to < lesson->from + SHORTEST_TICKS) {
            lesson->to = int_min(lesson->from + SHORTEST_TICKS, guide->ticks);
            find_move(lesson, guide, button);
        }
    }
    find_last(lessons, level, ENTITY_CHECKPOINT);
    find_last(lessons, level, ENTITY_ZONE);
}

static void begin(lessons_t *lessons, lesson_t *lesson)
{
    lessons->current = lesson;
    lessons->has_moved = false;
    lessons->has_pressed = lesson && !lesson->button;
    lessons->waited_ticks = lessons->guide_tick = 0;
}

void lessons_restart(lessons_t *lessons)
{
    begin(lessons, NULL);
}

void lessons_miss(lessons_t *lessons)
{
    if (lessons->current)
        lessons->current->misses++;
    begin(lessons, lessons->current);
}

bool lessons_tick(lessons_t *lessons, const sim_t *sim, const input_t *input)
{
    const race_t *race = &sim->race;
    if (sim->ticks % EARLY_TICKS == 0) {
        lessons->lately_held[1] = lessons->lately_held[0];
        lessons->lately_held[0] = 0;
    }
    lessons->lately_held[0] |= input->buttons;
    if (race->events & RACE_RESPAWNED)
        lessons_miss(lessons);
    else if (race->events & (RACE_CHECKPOINT | RACE_FINISHED) && race->hint == ENTITY_NONE)
        begin(lessons, NULL);
    for (int i = 0; race->events & RACE_NEW_HINT && i < lessons->count; i++)
        if (lessons->items[i].hint == race->hint && &lessons->items[i] != lessons->current)
            begin(lessons, &lessons->items[i]);
    if (!lessons_are_waiting(lessons))
        return false;

    lesson_t *lesson = lessons->current;
    lessons->has_pressed |=
        ((lessons->lately_held[0] | lessons->lately_held[1]) & lesson->button) != 0;
    lessons->has_moved |= lesson->states >> sim->player.state & 1;
    if (++lessons->waited_ticks == LESSON_PATIENCE_TICKS) {
        lessons->waited_ticks = 0;
        lesson->misses++;
    }
    const int32_t first = int_max(lesson->from - LEAD_IN_TICKS, 0);
    if (!lessons_show_guide(lessons) || lessons->guide_tick < first ||
        ++lessons->guide_tick > lesson->to + LEAD_OUT_TICKS)
        lessons->guide_tick = first;
    return !lessons_are_waiting(lessons);
}
