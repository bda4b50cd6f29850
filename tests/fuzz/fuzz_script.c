/* An input script is refused, or gives input within the ranges. */
#include "fuzz/fuzz.h"

#include "sim/script.h"

enum {
    TICKS = 100,
};

void fuzz_prepare(void)
{
    static const char seed[] = "# A run and a jump\n30 move=0,1 sprint\n"
                               "12 move = -.5, 1e0 JUMP grab ; over\n"
                               "1 turn=90,-10.5 look=1,0 aim duck recenter // about\r\n5\n";
    fuzz_seed(seed, sizeof seed - 1);
}

void fuzz_try(const uint8_t *data, size_t size)
{
    buffer_t text;
    script_t script;
    if (!fuzz_text(&text, data, size))
        return;
    report_t *report = fuzz_report();
    if (fuzz_verdict(script_parse(&script, "script", (const char *)text.data, report), report)) {
        for (int i = 0; i < TICKS; i++) {
            input_t input = script_next(&script);
            fuzz_require(input.move_right >= -INPUT_AXIS_MAX && input.look_up >= -INPUT_AXIS_MAX,
                         "the axes are within range");
        }
        script_free(&script);
    }
    buffer_free(&text);
}
