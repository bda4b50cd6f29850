#include "screens/menus.h"

#include "show/prompt.h"
#include "ui/print.h"

enum {
    PROMPTS_MARGIN = 3,
    CHOICES_MIN_WIDTH = 150,
    CHOICES_MARGIN = 24,
};

void screen_move_cursor(screens_t *screens, int count)
{
    int step = controls_step(&screens->controls, HANDHOLD_UP, HANDHOLD_DOWN);
    *screens_cursor(screens) = menu_step(*screens_cursor(screens), step, count);
    if (step)
        sound_play(&screens->session->sound, SOUND_menu_move);
}

bool screen_confirmed(screens_t *screens)
{
    const controls_t *controls = &screens->controls;
    bool pressed =
        controls_pressed(controls, controls_confirm_button(controls, &screens->home->settings));
    if (pressed)
        sound_play(&screens->session->sound, SOUND_menu_confirm);
    return pressed;
}

bool screen_cancelled(screens_t *screens)
{
    const controls_t *controls = &screens->controls;
    bool pressed =
        controls_pressed(controls, controls_back_button(controls, &screens->home->settings)) ||
        controls_pressed(controls, HANDHOLD_START);
    if (pressed)
        sound_play(&screens->session->sound, SOUND_menu_back);
    return pressed;
}

static int list_offered(const screens_t *screens, const choice_t *choices, choice_list_t *list)
{
    int count = 0;
    for (; choices->label && count < (int)COUNT_OF(list->offered); choices++)
        if (!choices->is_offered || choices->is_offered(screens))
            list->offered[count++] = choices;
    return count;
}

void choices_tick(screens_t *screens, const choice_t *choices)
{
    choice_list_t list;
    int count = list_offered(screens, choices, &list);
    screen_move_cursor(screens, count);
    if (count == 0 || !screen_confirmed(screens))
        return;
    const choice_t *chosen = list.offered[*screens_cursor(screens)];
    if (chosen->opens)
        screens_push(screens, chosen->opens);
    else
        chosen->choose(screens);
}

static void describe_choice(const void *context, int index, menu_row_t *row)
{
    const choice_list_t *list = context;
    (void)snprintf(row->label, sizeof row->label, "%s", list->offered[index]->label);
}

menu_t choices_menu(screens_t *screens, const choice_t *choices, choice_list_t *list)
{
    return (menu_t){.width = CHOICES_MIN_WIDTH,
                    .count = list_offered(screens, choices, list),
                    .cursor = *screens_cursor(screens),
                    .describe = describe_choice,
                    .context = list};
}

void screen_draw_prompts(const screens_t *screens, const pen_t *pen, const char *confirm,
                         const char *back)
{
    const controls_t *controls = &screens->controls;
    prompt_t prompts[2];
    int count = 0;
    if (confirm)
        prompts[count++] = (prompt_t){
            glyphs_of_button(&controls->pad,
                             controls_confirm_button(controls, &screens->home->settings)),
            confirm};
    if (back)
        prompts[count++] =
            (prompt_t){glyphs_of_button(&controls->pad,
                                        controls_back_button(controls, &screens->home->settings)),
                       back};
    prompt_draw_row(pen, prompts, count, pen->height - PROMPTS_MARGIN);
}

void screen_draw_menu(screens_t *screens, const pen_t *pen, const menu_t *menu, const char *confirm)
{
    menu_t fitted = *menu;
    fitted.width =
        int_clamp(print_width(pen, menu->title) + CHOICES_MARGIN, menu->width, MENU_MAX_WIDTH);
    menu_draw(pen, &fitted, pen->height - PROMPT_HEIGHT - 2 * PROMPTS_MARGIN);
    screen_draw_prompts(screens, pen, confirm, "Back");
}

void choices_tick_or_back(screens_t *screens, const choice_t *choices)
{
    if (screen_cancelled(screens))
        screens_pop(screens);
    else
        choices_tick(screens, choices);
}

void choices_draw(screens_t *screens, const pen_t *pen, const choice_t *choices, const char *title)
{
    choice_list_t list;
    menu_t menu = choices_menu(screens, choices, &list);
    menu.title = title;
    screen_draw_menu(screens, pen, &menu, "Choose");
}

pixel_t screen_medal_colour(medal_t medal)
{
    static const pixel_t colours[MEDAL_COUNT] = {0, COLOUR(0xd08040), COLOUR(0xd8e0f0),
                                                 COLOUR(0xffc020)};
    return colours[medal];
}

void screen_draw_hud(const screens_t *screens, const pen_t *pen, const attempt_t *attempt)
{
    const session_t *session = screens->session;
    settings_t settings = screens->home->settings;
    settings.hints &= attempt != NULL;
    hud_view_t view = {
        .level = &session->play.loaded->level,
        .sim = &session->play.sim,
        .settings = &settings,
        .device = &screens->controls.pad,
        .gauge = session->card.continuous,
    };
    if (attempt) {
        view.best_splits = attempt->best.splits;
        view.best_split_count = attempt->best.split_count;
        view.best_height = int_max(attempt->best_height, attempt->standing.best_height);
    }
    hud_draw(&session->play.hud, &view, pen);
}
