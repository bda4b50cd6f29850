#include "common/arguments.h"

#include "base/workers.h"

static void take_level(arguments_t *arguments, const options_t *options)
{
    if (arguments->game.level)
        options_fail(options, "give one level, not both %s and %s", arguments->game.level,
                     options->value);
    arguments->game.level = options->value;
}

static void take_set(arguments_t *arguments, const options_t *options)
{
    if (arguments->game.set_count == ARGUMENTS_MAX_SETS)
        options_fail(options, "there are more than %d --set options; use --tuning",
                     ARGUMENTS_MAX_SETS);
    arguments->sets[arguments->game.set_count++] = options->value;
    arguments->game.sets = arguments->sets;
}

static void take_path(const char **path, const options_t *options)
{
    if (*path)
        options_fail(options, "%s is given twice", options->name);
    *path = options->value;
}

int arguments_next(arguments_t *arguments, options_t *options)
{
    handhold_options_t *game = &arguments->game;
    const char **paths[SHARED_OPTION_COUNT] = {
        [OPTION_REPLAY] = &game->replay, [OPTION_RECORD] = &game->record,
        [OPTION_TUNING] = &game->tuning, [OPTION_DATA] = &game->data,
        [OPTION_HOME] = &game->home,
    };
    for (;;) {
        int option = options_next(options);
        if (option == OPTION_END || option >= SHARED_OPTION_COUNT)
            return option;
        if (option == OPTION_WORD)
            take_level(arguments, options);
        else if (option == OPTION_SIZE)
            options_size(options, HANDHOLD_MIN_SIDE, HANDHOLD_MAX_SIDE, &game->width,
                         &game->height);
        else if (option == OPTION_THREADS)
            game->threads = options_integer(options, 1, WORKERS_MAX);
        else if (option == OPTION_TICKS)
            arguments->ticks = options_integer(options, 0, INT32_MAX);
        else if (option == OPTION_SET)
            take_set(arguments, options);
        else
            take_path(paths[option], options);
    }
}
