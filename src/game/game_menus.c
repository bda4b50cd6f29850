/* The handling that every menu shares. */
#include "game/prompt.h"
#include "game/screens.h"
#include "ui/print.h"

enum {
    PROMPTS_MARGIN = 3,
    CHOICES_MIN_WIDTH = 150,
    CHOICES_MARGIN = 24,
};

void screen_move_cursor(handhold_t *game, int count)
{
    int step = controls_step(&game->controls, HANDHOLD_UP, HANDHOLD_DOWN);
    *game_cursor(game) = menu_step(*game_cursor(game), step, count);
    if (step)
        sound_play(&game->sound, SOUND_menu_move);
}

bool screen_confirmed(handhold_t *game)
{
    const controls_t *controls = &game->controls;
    bool pressed = controls_pressed(controls, controls_confirm_button(controls, &game->settings));
    if (pressed)
        sound_play(&game->sound, SOUND_menu_confirm);
    return pressed;
}

bool screen_cancelled(handhold_t *game)
{
    const controls_t *controls = &game->controls;
    bool pressed = controls_pressed(controls, controls_back_button(controls, &game->settings)) ||
                   controls_pressed(controls, HANDHOLD_START);
    if (pressed)
        sound_play(&game->sound, SOUND_menu_back);
    return pressed;
}

static int list_offered(const handhold_t *game, const choice_t *choices, choice_list_t *list)
{
    int count = 0;
    for (; choices->label && count < (int)COUNT_OF(list->offered); choices++)
        if (!choices->is_offered || choices->is_offered(game))
            list->offered[count++] = choices;
    return count;
}

void choices_tick(handhold_t *game, const choice_t *choices)
{
    choice_list_t list;
    int count = list_offered(game, choices, &list);
    screen_move_cursor(game, count);
    if (count > 0 && screen_confirmed(game))
        list.offered[*game_cursor(game)]->choose(game);
}

static void describe_choice(const void *context, int index, menu_row_t *row)
{
    const choice_list_t *list = context;
    (void)snprintf(row->label, sizeof row->label, "%s", list->offered[index]->label);
}

menu_t choices_menu(handhold_t *game, const choice_t *choices, choice_list_t *list)
{
    return (menu_t){.width = CHOICES_MIN_WIDTH,
                    .count = list_offered(game, choices, list),
                    .cursor = *game_cursor(game),
                    .describe = describe_choice,
                    .context = list};
}

void screen_draw_prompts(const handhold_t *game, const pen_t *pen, const char *confirm,
                         const char *back)
{
    const controls_t *controls = &game->controls;
    prompt_t prompts[2];
    int count = 0;
    if (confirm)
        prompts[count++] =
            (prompt_t){HANDHOLD_BIT(controls_confirm_button(controls, &game->settings)), confirm};
    if (back)
        prompts[count++] =
            (prompt_t){HANDHOLD_BIT(controls_back_button(controls, &game->settings)), back};
    prompt_draw_row(pen, controls->pad.labels, prompts, count, pen->height - PROMPTS_MARGIN);
}

void screen_draw_menu(handhold_t *game, const pen_t *pen, const menu_t *menu, const char *confirm)
{
    menu_t fitted = *menu;
    fitted.width =
        int_clamp(print_width(pen, menu->title) + CHOICES_MARGIN, menu->width, MENU_MAX_WIDTH);
    menu_draw(pen, &fitted, pen->height - PROMPT_HEIGHT - 2 * PROMPTS_MARGIN);
    screen_draw_prompts(game, pen, confirm, "Back");
}

void choices_tick_or_back(handhold_t *game, const choice_t *choices)
{
    if (screen_cancelled(game))
        game_pop(game);
    else
        choices_tick(game, choices);
}

void choices_draw(handhold_t *game, const pen_t *pen, const choice_t *choices, const char *title)
{
    choice_list_t list;
    menu_t menu = choices_menu(game, choices, &list);
    menu.title = title;
    screen_draw_menu(game, pen, &menu, "Choose");
}

void screen_quit(handhold_t *game)
{
    game->status.quit = true;
}
