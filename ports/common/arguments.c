#include "common/arguments.h"

#include "base/workers.h"

static void take_level(arguments_t *arguments, const options_t *options)
{
    if (arguments->game.level)
        options_fail(options, "give one level, not both %s and %s", arguments->game.level,
                     options->value);
    arguments->game.level = options->value;
}

int arguments_next(arguments_t *arguments, options_t *options)
{
    handhold_options_t *game = &arguments->game;
    const char **paths[SHARED_OPTION_COUNT] = {
        [OPTION_REPLAY] = &game->replay, [OPTION_RECORD] = &game->record,
        [OPTION_TUNING] = &game->tuning, [OPTION_DATA] = &game->data,
        [OPTION_HOME] = &game->home,
    };
    game->sets = arguments->sets;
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
            options_append(options, arguments->sets, &game->set_count);
        else
            options_keep(options, paths[option]);
    }
}
