/* The lessons of a teaching level, by the checkpoint that they follow. */
#include "play/demo_plans.h"
#include "screens/menus.h"
#include "screens/steps.h"

#include <string.h>
#include <strings.h>

enum {
    NOTE_LINES = 5,
    NOTE_SIZE = 4 * CONFIG_TEXT_SIZE,
};

typedef struct {
    uint8_t count;
    uint8_t firsts[LESSONS_MAX]; /* the lesson that each row begins with */
} rows_t;

SCREEN_STATE(rows_t)

static const lessons_t *lessons_of(const screens_t *screens)
{
    return &screens->session->runs.lessons;
}

static const lesson_t *lesson_at(const screens_t *screens, int row)
{
    return &lessons_of(screens)->items[state_of(screens)->firsts[row]];
}

static void open_lessons(screens_t *screens)
{
    const lessons_t *lessons = lessons_of(screens);
    const play_t *play = &screens->session->play;
    rows_t *rows = state_of(screens);
    for (int i = 0; i < lessons->count && rows->count < COUNT_OF(rows->firsts); i++) {
        const int32_t checkpoint = lessons->items[i].checkpoint;
        if (i > 0 && checkpoint == lessons->items[i - 1].checkpoint)
            continue;
        if (checkpoint != ENTITY_NONE &&
            vec3_is_near(play->loaded->level.entities.items[checkpoint].origin,
                         play->sim.race.respawn_at, FIX_ONE))
            *screens_cursor(screens) = rows->count;
        rows->firsts[rows->count++] = (uint8_t)i;
    }
}

static void tick_lessons(screens_t *screens)
{
    screen_move_cursor(screens, state_of(screens)->count);
    if (screen_cancelled(screens) || state_of(screens)->count == 0) {
        screens_pop(screens);
    } else if (screen_confirmed(screens)) {
        const int32_t checkpoint = lesson_at(screens, *screens_cursor(screens))->checkpoint;
        screens_restart(screens);
        if (checkpoint != ENTITY_NONE)
            attempt_skip_to(&screens->session->attempt, checkpoint);
    }
}

/* The first move of the row that no earlier lesson has had, or NULL. */
static const char *new_move_of(const lessons_t *lessons, const lesson_t *first)
{
    uint32_t known = 0;
    for (const lesson_t *lesson = lessons->items; lesson < lessons->items + lessons->count;
         lesson++) {
        for (int i = 0; lesson->checkpoint == first->checkpoint && i < demo_plan_count; i++)
            if ((lesson->states & ~known) >> demo_plans[i].state & 1)
                return demo_plans[i].title;
        known |= lesson->states;
    }
    return NULL;
}

static void describe_lesson(const void *context, int index, menu_row_t *row)
{
    const screens_t *screens = context;
    const level_t *level = &screens->session->play.loaded->level;
    const int32_t zone = lesson_at(screens, index)->zone;
    (void)snprintf(row->label, sizeof row->label, "%d. %s", index + 1,
                   zone == ENTITY_NONE ? "Lesson"
                                       : level_string(level, level->entities.items[zone].text));
    const char *move = new_move_of(lessons_of(screens), lesson_at(screens, index));
    (void)snprintf(row->value, sizeof row->value, "%s", move ? move : "Practice");
}

static void draw_lessons(screens_t *screens, const pen_t *pen)
{
    const level_t *level = &screens->session->play.loaded->level;
    const lessons_t *lessons = lessons_of(screens);
    const lesson_t *first = lesson_at(screens, *screens_cursor(screens));
    char note[NOTE_SIZE] = "";
    for (const lesson_t *lesson = first;
         lesson < lessons->items + lessons->count && lesson->checkpoint == first->checkpoint;
         lesson++) {
        /* A hint about the camera means nothing without the picture of its buttons. */
        const entity_t *hint = &level->entities.items[lesson->hint];
        const char *button = level_string(level, hint->button);
        size_t used = strlen(note);
        if (strcasecmp(button, "look") != 0 && strcasecmp(button, "recenter") != 0)
            (void)snprintf(note + used, sizeof note - used, "%s. ",
                           level_string(level, hint->text));
    }
    menu_t menu = {.title = "Lessons",
                   .note = note,
                   .note_lines = NOTE_LINES,
                   .width = MENU_MAX_WIDTH,
                   .count = state_of(screens)->count,
                   .cursor = *screens_cursor(screens),
                   .describe = describe_lesson,
                   .context = screens};
    screen_draw_menu(screens, pen, &menu, "Go there");
}

const screen_t lessons_screen = {.tick = tick_lessons, .draw = draw_lessons, .open = open_lessons};
