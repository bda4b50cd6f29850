#include "common/signals.h"

#include <signal.h>

static volatile sig_atomic_t told_to_end, woken;

static void note_signal(int number)
{
    if (number == SIGCONT)
        woken = true;
    else
        told_to_end = true;
}

void signals_catch(void)
{
    /* A FunKey gives warning with SIGUSR1 that its power is about to go. */
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGCONT};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        sigaction(numbers[i], &action, NULL);
}

/* Some firmwares sleep by stopping the game, and draw over it meanwhile. */
bool signals_poll(news_t *news)
{
    news->closed |= told_to_end != 0;
    if (!woken)
        return false;
    woken = false;
    news->interrupted = news->uncovered = true;
    return true;
}
