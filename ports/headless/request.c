#include "headless/request.h"

#include "config/value.h"
#include "level/trace.h"

#include <stdio.h>
#include <string.h>

enum {
    OPTION_SCRIPT = SHARED_OPTION_COUNT,
    OPTION_TRACE,
    OPTION_DRAW,
    OPTION_SHOT,
    OPTION_NO_HUD,
    OPTION_FRAME_HASH,
    OPTION_SOUND_HASH,
    OPTION_CHECK,
    OPTION_WAV,
    OPTION_VIEW,
    OPTION_SPIN,
    OPTION_PRINT_TUNING,
    OPTION_LIST_LEVELS,
    OPTION_COUNT,
};

enum {
    NUMBER_SIZE = 64,
    VIEW_YAW = 3,
    VIEW_PITCH,
    VIEW_NUMBERS,
    VIEW_FOV_DEGREES = 90,
    STRAIGHT_UP_DEGREES = 90,
};

static const option_t OPTIONS[OPTION_COUNT] = {
    SHARED_OPTIONS,
    [OPTION_SCRIPT] = {"--script", "FILE", "input, in lines like `60 move=0,1 jump`; - is stdin"},
    [OPTION_TRACE] = {"--trace", "FILE", "write a CSV row for each tick; - is stdout"},
    [OPTION_DRAW] = {"--draw", NULL, "do a whole frame's work on every tick"},
    [OPTION_SHOT] = {"--shot", "TICK:FILE.png", "save that tick's picture; may be repeated"},
    [OPTION_FRAME_HASH] = {"--frame-hash", NULL, "print a hash of every picture drawn"},
    [OPTION_SOUND_HASH] = {"--sound-hash", NULL, "print a hash of the sound"},
    [OPTION_CHECK] = {"--check", NULL, "check that this build plays the shipped runs, or LEVEL's"},
    [OPTION_NO_HUD] = {"--no-hud", NULL, "leave the clock and the prompts out of the pictures"},
    [OPTION_WAV] = {"--wav", "FILE", "save the sound"},
    [OPTION_VIEW] = {"--view", "X,Y,Z,YAW[,PITCH]", "draw the level alone, from a fixed eye"},
    [OPTION_SPIN] = {"--spin", "DEG", "turn that eye by DEG each tick"},
    [OPTION_PRINT_TUNING] = {"--print-tuning", NULL, "print the tuning in effect as INI, and exit"},
    [OPTION_LIST_LEVELS] = {"--list-levels", NULL, "print the levels' names, and exit"},
};

static void take_shot(request_t *request, const options_t *options)
{
    const char *colon = strchr(options->value, ':');
    if (!colon || !colon[1])
        options_fail(options, "--shot takes TICK:FILE.png, not '%s'", options->value);
    if (request->shot_count == REQUEST_MAX_SHOTS)
        options_fail(options, "there are more than %d shots", REQUEST_MAX_SHOTS);
    char number[NUMBER_SIZE];
    (void)snprintf(number, sizeof number, "%.*s", (int)(colon - options->value), options->value);
    options_t part = *options;
    part.name = "the TICK of --shot";
    part.value = number;
    shot_t shot = {options_integer(&part, 0, INT32_MAX), colon + 1};

    int place = request->shot_count++;
    for (; place > 0 && request->shots[place - 1].tick > shot.tick; place--)
        request->shots[place] = request->shots[place - 1];
    request->shots[place] = shot;
}

/* How many numbers there are between commas, or 0 if one is wrong or there are too many. */
static int parse_numbers(const char *text, fix16_t *numbers, int most)
{
    for (int count = 0; count < most; count++) {
        char number[NUMBER_SIZE];
        size_t length = strcspn(text, ",");
        (void)snprintf(number, sizeof number, "%.*s", (int)length, text);
        if (value_parse_number(number, &numbers[count]) != NUMBER_OK)
            return 0;
        if (!text[length])
            return count + 1;
        text += length + 1;
    }
    return 0;
}

static void take_view(request_t *request, const options_t *options)
{
    fix16_t numbers[VIEW_NUMBERS] = {0};
    if (parse_numbers(options->value, numbers, VIEW_NUMBERS) < VIEW_PITCH)
        options_fail(options, "--view takes X,Y,Z,YAW[,PITCH], not '%s'", options->value);
    for (int axis = 0; axis < 3; axis++)
        if (fix_abs(numbers[axis]) > TRACE_MAX_POSITION)
            options_fail(options, "--view takes a place within %d of the origin",
                         TRACE_MAX_POSITION / FIX_ONE);
    if (fix_abs(numbers[VIEW_PITCH]) > STRAIGHT_UP_DEGREES * FIX_ONE)
        options_fail(options, "--view takes a pitch from -90 to 90");
    request->has_view = true;
    request->view = (viewpoint_t){
        .eye = vec3(numbers[0], numbers[1], numbers[2]),
        .yaw = angle_from_degrees(numbers[VIEW_YAW]),
        .pitch = (turn_t)angle_from_degrees(numbers[VIEW_PITCH]),
        .fov = ANGLE_DEG(VIEW_FOV_DEGREES),
    };
}

static void take_spin(request_t *request, const options_t *options)
{
    fix16_t degrees = 0;
    if (value_parse_number(options->value, &degrees) != NUMBER_OK)
        options_fail(options, "--spin takes a number of degrees, not '%s'", options->value);
    request->spin = angle_from_degrees(degrees);
}

static void take_option(request_t *request, const options_t *options, int option)
{
    request->draw |= option == OPTION_DRAW;
    request->frame_hash |= option == OPTION_FRAME_HASH;
    request->sound_hash |= option == OPTION_SOUND_HASH;
    request->check |= option == OPTION_CHECK;
    request->print_tuning |= option == OPTION_PRINT_TUNING;
    request->list_levels |= option == OPTION_LIST_LEVELS;
    request->no_hud |= option == OPTION_NO_HUD;
    if (option == OPTION_WAV)
        options_keep(options, &request->wav);
    else if (option == OPTION_SCRIPT)
        options_keep(options, &request->script);
    else if (option == OPTION_TRACE)
        options_keep(options, &request->trace);
    else if (option == OPTION_SHOT)
        take_shot(request, options);
    else if (option == OPTION_VIEW)
        take_view(request, options);
    else if (option == OPTION_SPIN)
        take_spin(request, options);
}

static void check_combination(const request_t *request, const options_t *options)
{
    const handhold_options_t *game = &request->shared.game;
    if (request->check && (game->replay || request->script || game->width || game->tuning ||
                           game->set_count || request->shared.ticks != NO_TICK_LIMIT))
        options_fail(options, "--check takes only a LEVEL, --data and --threads");
    if (!game->level && !game->replay && !request->print_tuning && !request->list_levels &&
        !request->check)
        options_fail(options, "give a LEVEL, or a run with --replay");
    if (request->script && game->replay)
        options_fail(options, "give --script or --replay, not both");
    if (request->spin && !request->has_view)
        options_fail(options, "--spin needs --view");
    if (request->has_view &&
        (game->record || game->replay || request->trace || request->wav || request->sound_hash))
        options_fail(options, "--view runs no moves: drop --record, --replay, --trace and sound");
    if (request->wav && strcmp(request->wav, "-") == 0)
        options_fail(options, "--wav takes a file, not standard output");
}

void request_parse(request_t *request, char **argv)
{
    options_t options = {
        .program = "handhold-sim",
        .usage =
            "LEVEL [OPTION]...\nPlays the game with no display and no clock, as fast as it "
            "can.\nLEVEL is a level's name, a .lvl, a .map, a .zip, daily[:DATE], weekly[:DATE], "
            "race:CODE or tower:CODE.",
        .table = OPTIONS,
        .count = OPTION_COUNT,
        .next = argv + 1,
    };
    request->shared.ticks = NO_TICK_LIMIT;
    for (int option; (option = arguments_next(&request->shared, &options)) != OPTION_END;)
        take_option(request, &options, option);
    check_combination(request, &options);
}
