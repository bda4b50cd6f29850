#include "screens/silence.h"

#include "ui/menu.h"

enum {
    PATIENCE_TICKS = 30 * TICKS_PER_SECOND,
    READING_TICKS = 15 * TICKS_PER_SECOND,
    NOTE_LINES = 5,
};

static void tick_silence(screens_t *screens)
{
    screens->changed = true;
    if (screens->controls.has_heard_anything) {
        screens_pop(screens);
    } else if (screens_ticks(screens) >= READING_TICKS) {
        report_warning(&(report_t){0}, "handhold", 0, "closing, since no button has been heard");
        screens_quit(screens);
    }
}

static void draw_silence(screens_t *screens, const pen_t *pen)
{
    char note[2 * MENU_TEXT_SIZE];
    (void)snprintf(
        note, sizeof note, "%s\n\nHandhold closes in %d s.",
        screens->controls.pad.has_no_device
            ? "The game cannot read any input device. Its log says what it found."
            : "Press any button to stay. If none works, the game's log says what it found.",
        screens_seconds_left(screens, READING_TICKS));
    menu_t menu = {.title = "No button has been heard",
                   .note = note,
                   .note_lines = NOTE_LINES,
                   .width = MENU_MAX_WIDTH};
    menu_draw(pen, &menu, pen->height);
}

static const screen_t silence_screen = {.tick = tick_silence, .draw = draw_silence};

bool silence_check(screens_t *screens)
{
    const controls_t *controls = &screens->controls;
    bool is_due = screens->quits_if_unheard && !controls->has_heard_anything &&
                  (controls->pad.has_no_device || screens_ticks(screens) >= PATIENCE_TICKS);
    if (is_due)
        screens_push(screens, &silence_screen);
    return is_due;
}
