/* The pause menu. */
#include "input/glyphs.h"
#include "screens/ghost_list.h"
#include "screens/menus.h"
#include "screens/steps.h"

typedef struct {
    choice_list_t list;
    glyphs_t restart;
} pause_t;

static const choice_t SURE[] = {
    {"Keep climbing", screens_pop, NULL, NULL}, {"Start again", screens_restart, NULL, NULL}, {0}};

static void tick_sure(screens_t *screens)
{
    choices_tick_or_back(screens, SURE);
}

static void draw_sure(screens_t *screens, const pen_t *pen)
{
    choices_draw(screens, pen, SURE, "Give up this climb?");
}

static const screen_t sure_screen = {.tick = tick_sure, .draw = draw_sure};

static void ask_to_restart(screens_t *screens)
{
    if (screens->session->card.continuous && !screens->session->play.sim.race.finished)
        screens_push(screens, &sure_screen);
    else
        screens_restart(screens);
}

static bool has_refuge(const screens_t *screens)
{
    return screens->session->card.continuous && screens->home->settings.checkpoints;
}

static void go_to_refuge(screens_t *screens)
{
    play_t *play = &screens->session->play;
    sim_place(&play->sim, &play->loaded->level, &play->tuning,
              screens->session->attempt.standing.refuge, play->sim.player.yaw);
    attempt_mark_assisted(&screens->session->attempt);
    screens_pop(screens);
}

static bool has_lessons(const screens_t *screens)
{
    return screens->session->runs.lessons.count > 0;
}

static const choice_t PAUSE[] = {
    {"Resume", screens_pop, NULL, NULL},
    {"Back to the last zone", go_to_refuge, has_refuge, NULL},
    {"Moves", NULL, NULL, &moves_screen},
    {"Lessons", NULL, has_lessons, &lessons_screen},
    {"Restart", ask_to_restart, NULL, NULL},
    {"Levels", NULL, NULL, &chart_screen},
    {"Options", NULL, NULL, &options_screen},
    {"Workshop", NULL, NULL, &workshop_screen},
    {"Ghost", NULL, NULL, &ghost_list_screen},
    {"Title screen", screens_go_to_title, NULL, NULL},
    {"Quit", screens_quit, NULL, NULL},
    {0},
};

static void tick_pause(screens_t *screens)
{
    choices_tick_or_back(screens, PAUSE);
}

/* The row for restarting names the button that does the same without the menu. */
static void describe_row(const void *context, int index, menu_row_t *row)
{
    const pause_t *pause = context;
    const choice_t *choice = pause->list.offered[index];
    (void)snprintf(row->label, sizeof row->label, "%s", choice->label);
    if (choice->choose == ask_to_restart && pause->restart.count > 0)
        (void)snprintf(row->value, sizeof row->value, "%s", glyphs_in_words(&pause->restart));
}

static void draw_pause(screens_t *screens, const pen_t *pen)
{
    const session_t *session = screens->session;
    const settings_t *settings = &screens->home->settings;
    pause_t pause = {0};
    if (!session->card.continuous && !attempt_is_learning(&session->attempt) && !settings->practice)
        pause.restart =
            glyphs_of_action(&screens->controls.pad, &settings->bindings, ACTION_RESTART);
    menu_t menu = choices_menu(screens, PAUSE, &pause.list);
    menu.title = session_title(session);
    menu.describe = describe_row;
    menu.context = &pause;
    screen_draw_menu(screens, pen, &menu, "Choose");
}

const screen_t pause_screen = {.tick = tick_pause, .draw = draw_pause};
