#include "fbdev/console.h"

#include "base/common.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CODE_BITS = 7,
    CODE_MASK = (1 << CODE_BITS) - 1,
};

/* Our own terminal if it is a console, or else the one in front. */
static int open_console(console_t *console)
{
    static const char *const paths[] = {"/dev/tty", "/dev/tty0"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        int terminal = open(paths[i], O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
        if (terminal < 0)
            continue;
        if (ioctl(terminal, KDGETMODE, &console->drawing) == 0 &&
            ioctl(terminal, KDGKBMODE, &console->keys) == 0 &&
            tcgetattr(terminal, &console->line) == 0)
            return terminal;
        close(terminal);
    }
    return -1;
}

static void restore(const console_t *console)
{
    struct fb_var_screeninfo mode = console->mode;
    mode.activate = FB_ACTIVATE_NOW;
    (void)ioctl(console->frame_buffer, FBIOPUT_VSCREENINFO, &mode);
    (void)ioctl(console->frame_buffer, FBIOPAN_DISPLAY, &mode);
    if (console->terminal < 0)
        return;
    (void)tcflush(console->terminal, TCIFLUSH);
    (void)tcsetattr(console->terminal, TCSANOW, &console->line);
    (void)ioctl(console->terminal, KDSKBMODE, console->keys);
    (void)ioctl(console->terminal, KDSETMODE, console->drawing);
}

/* It has a process group of its own, so that what kills the game's does not kill it. */
static _Noreturn void keep(const console_t *console, int lifeline)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    (void)setpgid(0, 0);
    char byte = 0;
    while (read(lifeline, &byte, sizeof byte) < 0 && errno == EINTR) {
    }
    restore(console);
    _exit(0);
}

static void start_keeper(console_t *console)
{
    int ends[2];
    if (pipe(ends) != 0)
        return;
    console->keeper = fork();
    if (console->keeper == 0) {
        close(ends[1]);
        keep(console, ends[0]);
    }
    close(ends[0]);
    console->lifeline = ends[1];
}

void console_take(console_t *console, int frame_buffer, const struct fb_var_screeninfo *mode)
{
    *console =
        (console_t){.frame_buffer = frame_buffer, .mode = *mode, .keeper = -1, .lifeline = -1};
    console->terminal = open_console(console);
    start_keeper(console);
    if (console->terminal < 0)
        return;
    (void)ioctl(console->terminal, KDSETMODE, KD_GRAPHICS);
    (void)ioctl(console->terminal, KDSKBMODE, K_OFF);
}

void console_give_back(console_t *console)
{
    if (console->lifeline >= 0)
        close(console->lifeline);
    if (console->keeper < 0 || waitpid(console->keeper, NULL, 0) < 0)
        restore(console);
    if (console->terminal >= 0)
        close(console->terminal);
}

int console_open_keys(const console_t *console)
{
    if (console->terminal < 0)
        return -1;
    /* Else a game that was started in the background would be stopped. */
    (void)signal(SIGTTOU, SIG_IGN);
    (void)signal(SIGTTIN, SIG_IGN);
    struct termios raw = console->line;
    raw.c_iflag = raw.c_lflag = 0;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (tcsetattr(console->terminal, TCSAFLUSH, &raw) != 0 ||
        ioctl(console->terminal, KDSKBMODE, K_MEDIUMRAW) != 0)
        return -1;
    return fcntl(console->terminal, F_DUPFD_CLOEXEC, 0);
}

/* The top bit of a key's first byte means "let go". A code of 0 means that two bytes follow. */
bool console_decode(console_decoder_t *decoder, uint8_t byte, struct input_event *event)
{
    uint16_t bits = byte & CODE_MASK;
    if (decoder->bytes_left == 0) {
        *decoder = (console_decoder_t){bits ? 0 : 2, byte == bits, bits};
    } else {
        decoder->code = (uint16_t)(decoder->code << CODE_BITS | bits);
        decoder->bytes_left--;
    }
    *event = (struct input_event){.type = EV_KEY, .code = decoder->code, .value = decoder->is_down};
    return decoder->bytes_left == 0;
}
