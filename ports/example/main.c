/* A whole port, to a text terminal with 24-bit colour. docs/porting.md goes through it.
 * Usage: handhold-example [LEVEL] [3>SOUND]. Raw samples go to descriptor 3, if it is open. */
#include "common/clock.h"
#include "common/pacer.h"
#include "game/handhold.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum {
    MOST_COLUMNS = 480,
    MOST_ROWS = 160,
    SPEAKER = 3,
    HOLD_TICKS = 12, /* a terminal does not say when a key is let go */
    CONTROL_C = 3,
};

/* In the order of handhold_button_t. */
static const char KEYS[] = "wsad ceqjlp\t";
static const char *const LABELS[HANDHOLD_BUTTON_COUNT] = {"W", "S", "A", "D", "Space", "C",
                                                          "E", "Q", "J", "L", "P",     "Tab"};

static volatile sig_atomic_t told_to_end;

static void note_signal(int number)
{
    told_to_end = number;
}

/* Counts down the keys that are held, and starts those just typed. False at the end of input. */
static bool read_keys(int ticks_held[HANDHOLD_BUTTON_COUNT], handhold_input_t *input)
{
    for (char key = 0; poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0;) {
        if (read(STDIN_FILENO, &key, 1) != 1 || key == CONTROL_C)
            return false;
        const char *found = key ? strchr(KEYS, key) : NULL;
        if (found)
            ticks_held[found - KEYS] = HOLD_TICKS;
    }
    *input = (handhold_input_t){.labels = LABELS, .is_keyboard = true};
    for (int button = 0; button < HANDHOLD_BUTTON_COUNT; button++) {
        input->buttons |= ticks_held[button] > 0 ? HANDHOLD_BIT(button) : 0;
        ticks_held[button] -= ticks_held[button] > 0;
    }
    return true;
}

static void set_colour(int layer, uint32_t rgb)
{
    printf("\033[%d;2;%u;%u;%um", layer, rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff);
}

/* A character is two pixels: a half block in one colour, on a ground of another. */
static void show(handhold_t *game, int width, int height)
{
    static uint32_t pixels[2 * MOST_ROWS][MOST_COLUMNS];
    handhold_draw(game, &(handhold_frame_t){pixels, sizeof pixels[0], HANDHOLD_XRGB8888});
    for (int y = 0; y < height; y += 2) {
        printf("\033[%dH", y / 2 + 1);
        for (int x = 0; x < width; x++) {
            set_colour(38, pixels[y][x]);
            set_colour(48, pixels[y + 1][x]);
            printf("\u2580");
        }
    }
    (void)fflush(stdout);
}

static bool play_sound(handhold_t *game)
{
    int16_t samples[HANDHOLD_SAMPLES_PER_TICK];
    handhold_mix(game, samples, HANDHOLD_SAMPLES_PER_TICK);
    return write(SPEAKER, samples, sizeof samples) == sizeof samples;
}

static void play(handhold_t *game, int width, int height, bool has_speaker)
{
    int ticks_held[HANDHOLD_BUTTON_COUNT] = {0};
    pacer_t pacer = pacer_start(clock_microseconds());
    while (!handhold_status(game).quit && !told_to_end) {
        int due = pacer_advance(&pacer, clock_microseconds());
        if (due == 0)
            clock_sleep(pacer_wait(&pacer));
        for (handhold_input_t input; due > 0; due--) {
            if (!read_keys(ticks_held, &input))
                return;
            handhold_tick(game, &input);
            has_speaker = has_speaker && play_sound(game);
        }
        if (handhold_status(game).changed)
            show(game, width, height);
    }
}

int main(int argc, char **argv)
{
    bool has_speaker = fcntl(SPEAKER, F_GETFD) >= 0;
    struct winsize size = {.ws_col = 80, .ws_row = 30};
    (void)ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    handhold_options_t options = {
        .width = size.ws_col < MOST_COLUMNS ? size.ws_col : MOST_COLUMNS,
        .height = 2 * (size.ws_row < MOST_ROWS ? size.ws_row : MOST_ROWS),
        .size_is_fixed = true,
        .level = argc > 1 ? argv[1] : NULL,
    };
    char error[HANDHOLD_ERROR_SIZE];
    handhold_t *game = handhold_create(&options, error);
    if (!game)
        return 1;

    sigaction(SIGTERM, &(struct sigaction){.sa_handler = note_signal}, NULL);
    struct termios usual = {0};
    (void)tcgetattr(STDIN_FILENO, &usual);
    struct termios raw = usual;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    (void)tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    printf("\033[?1049h\033[?25l"); /* a screen of its own, with no cursor */
    play(game, options.width, options.height, has_speaker);
    printf("\033[0m\033[?25h\033[?1049l");
    (void)tcsetattr(STDIN_FILENO, TCSANOW, &usual);

    bool failed = handhold_status(game).failed;
    return handhold_destroy(game) && !failed ? 0 : 1;
}
