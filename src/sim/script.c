#include "sim/script.h"

#include "config/value.h"
#include "math/angle.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    WORD_SIZE = 64,
    MAX_TURN_DEGREES = 179,
};

typedef struct {
    int32_t ticks;
    input_t input;
} line_t;

typedef struct {
    const char *name;
    int line;
    const char *next;
    report_t *report;
    line_t result;
    uint32_t pairs_seen;
} parser_t;

static const struct {
    const char *name;
    uint16_t bit;
} BUTTONS[] = {
    {"jump", BUTTON_JUMP}, {"grab", BUTTON_GRAB},     {"duck", BUTTON_DUCK},
    {"aim", BUTTON_AIM},   {"sprint", BUTTON_SPRINT}, {"recenter", BUTTON_RECENTER},
};

typedef enum {
    PAIR_MOVE,
    PAIR_LOOK,
    PAIR_TURN,
    PAIR_COUNT,
} pair_t;

static const struct {
    const char *name, *form;
    int limit;
} PAIRS[PAIR_COUNT] = {
    {"move", "move=right,forward", 1},
    {"look", "look=right,up", 1},
    {"turn", "turn=right,up", MAX_TURN_DEGREES},
};

#define BLANKS " \t"
#define FAIL(parser, ...) \
    report_error((parser)->report, (parser)->name, (parser)->line, __VA_ARGS__)

static bool at_line_end(const char *at)
{
    return !*at || strchr("\n#;", *at) || strncmp(at, "//", 2) == 0;
}

/* Blanks round `=` and `,` do not end a word. Leaves `word` empty at the end of the line. */
static bool take_word(parser_t *parser, char word[WORD_SIZE])
{
    size_t length = 0;
    for (;;) {
        const char *at = parser->next + strspn(parser->next, BLANKS);
        bool joined = at == parser->next || length == 0 || *at == '=' || *at == ',' ||
                      word[length - 1] == '=' || word[length - 1] == ',';
        parser->next = at;
        word[length] = 0;
        if (at_line_end(at) || !joined)
            return true;
        if (length == WORD_SIZE - 1)
            return FAIL(parser, "'%s...' is too long to be a word of a script", word);
        word[length++] = *parser->next++;
    }
}

static bool parse_ticks(parser_t *parser, const char *word)
{
    int64_t ticks = 0;
    const char *digit = word;
    for (; *digit >= '0' && *digit <= '9' && ticks <= SCRIPT_MAX_TICKS; digit++)
        ticks = ticks * DECIMAL + (*digit - '0');
    if (ticks > SCRIPT_MAX_TICKS)
        return FAIL(parser, "%s ticks is more than the limit of %d", word, SCRIPT_MAX_TICKS);

    fix16_t number = 0;
    if (*digit && value_parse_number(word, &number) == NUMBER_OK && number >= 0 &&
        number % FIX_ONE == 0 && !strchr(word, ','))
        ticks = number / FIX_ONE;
    else if (*digit)
        return FAIL(parser, "a line starts with a whole number of ticks, not '%s'", word);
    parser->result.ticks = (int32_t)ticks;
    return true;
}

static int8_t axis_from(fix16_t share)
{
    int32_t size = fix_mul(INPUT_AXIS_MAX, (fix16_t)fix_abs(share));
    return (int8_t)(share < 0 ? -size : size);
}

static int16_t turn_from(fix16_t degrees)
{
    return (int16_t)fix_from_wide((turn_t)angle_from_degrees(degrees));
}

static void put_pair(input_t *input, pair_t pair, fix16_t first, fix16_t second)
{
    if (pair == PAIR_MOVE) {
        input->move_right = axis_from(first);
        input->move_forward = axis_from(second);
    } else if (pair == PAIR_LOOK) {
        input->look_right = axis_from(first);
        input->look_up = axis_from(second);
    } else {
        input->turn_right = turn_from(first);
        input->turn_up = turn_from(second);
    }
}

static bool parse_pair(parser_t *parser, pair_t pair, char *text)
{
    char *comma = strchr(text, ',');
    if (!comma || strchr(comma + 1, ','))
        return FAIL(parser, "write two numbers, with a point for decimals, as %s; not '%s'",
                    PAIRS[pair].form, text);
    *comma = 0;
    const char *parts[] = {text, comma + 1};
    fix16_t values[2] = {0};
    int limit = PAIRS[pair].limit;
    for (int i = 0; i < 2; i++)
        if (value_parse_number(parts[i], &values[i]) != NUMBER_OK || values[i] < -limit * FIX_ONE ||
            values[i] > limit * FIX_ONE)
            return FAIL(parser, "%s takes numbers from -%d to %d, not '%s'", PAIRS[pair].name,
                        limit, limit, parts[i]);

    input_t before = parser->result.input;
    put_pair(&parser->result.input, pair, values[0], values[1]);
    if (parser->pairs_seen >> pair & 1 &&
        memcmp(&before, &parser->result.input, sizeof before) != 0)
        return FAIL(parser, "%s is given twice with different values; keep one", PAIRS[pair].name);
    parser->pairs_seen |= 1U << pair;
    return true;
}

static bool parse_held(parser_t *parser, char *word)
{
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (strcasecmp(word, BUTTONS[i].name) == 0) {
            parser->result.input.buttons |= BUTTONS[i].bit;
            return true;
        }
    }
    size_t length = strcspn(word, "=");
    for (pair_t pair = 0; pair < PAIR_COUNT; pair++)
        if (length == strlen(PAIRS[pair].name) && strncasecmp(word, PAIRS[pair].name, length) == 0)
            return parse_pair(parser, pair, word + length + (word[length] == '='));
    return FAIL(parser,
                "'%s' is not known; use move=, look=, turn=, jump, grab, duck, aim, sprint or "
                "recenter",
                word);
}

static bool parse_line(parser_t *parser)
{
    char word[WORD_SIZE];
    for (bool first = true; take_word(parser, word); first = false) {
        if (!word[0])
            return true;
        if (!(first ? parse_ticks(parser, word) : parse_held(parser, word)))
            break;
    }
    return false;
}

static bool parse_lines(script_t *script, const char *name, const char *text, report_t *report)
{
    for (int line = 1; *text; line++) {
        parser_t parser = {.name = name, .line = line, .next = text, .report = report};
        if (line > SCRIPT_MAX_LINES)
            return FAIL(&parser, "a script may have %d lines at most", SCRIPT_MAX_LINES);
        if (!parse_line(&parser))
            return false;
        if (parser.result.ticks > SCRIPT_MAX_TICKS - script->ticks)
            return FAIL(&parser, "the script is longer than the limit of %d ticks",
                        SCRIPT_MAX_TICKS);
        script->ticks += parser.result.ticks;
        if (parser.result.ticks > 0)
            buffer_put(&script->lines, &parser.result, sizeof parser.result);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return !script->lines.failed ||
           report_error(report, name, 0, "there is not enough memory to read it");
}

bool script_parse(script_t *script, const char *name, const char *text, report_t *report)
{
    *script = (script_t){0};
    if (parse_lines(script, name, text, report))
        return true;
    script_free(script);
    return false;
}

void script_free(script_t *script)
{
    buffer_free(&script->lines);
    *script = (script_t){0};
}

input_t script_next(script_t *script)
{
    line_t line = {0};
    if (script->next_line == script->lines.size / sizeof line)
        return line.input;
    memcpy(&line, script->lines.data + script->next_line * sizeof line, sizeof line);
    if (++script->ticks_played_of_line == line.ticks) {
        script->ticks_played_of_line = 0;
        script->next_line++;
    }
    return line.input;
}
