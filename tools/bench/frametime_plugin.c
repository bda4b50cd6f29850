/* The QEMU plugin behind frametime.py, which describes the model. It counts the first thread's
 * instructions, and simulates two first-level caches, a second level and a TLB. It writes:
 *
 *   frame INSTRUCTIONS STALL_NS                        at each entry of the marked function
 *   block INSTRUCTIONS CODE READ WRITE TLB FUNCTION    at the end, for the frames past `skip`
 *
 * Debian has no package of QEMU's plugin header, so the calls of its version 1 are declared here.
 */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct qemu_plugin_tb;
struct qemu_plugin_insn;

typedef void translate_fn(uint64_t id, struct qemu_plugin_tb *tb);
typedef void execute_fn(unsigned cpu, void *data);
typedef void access_fn(unsigned cpu, uint32_t info, uint64_t address, void *data);
typedef void exit_fn(uint64_t id, void *data);

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, translate_fn *call);
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *tb, execute_fn *call, int flags,
                                          void *data);
void qemu_plugin_register_vcpu_mem_cb(struct qemu_plugin_insn *instruction, access_fn *call,
                                      int flags, int kinds, void *data);
void qemu_plugin_register_atexit_cb(uint64_t id, exit_fn *call, void *data);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *tb);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *tb, size_t index);
uint64_t qemu_plugin_insn_vaddr(const struct qemu_plugin_insn *instruction);
const void *qemu_plugin_insn_data(const struct qemu_plugin_insn *instruction);
size_t qemu_plugin_insn_size(const struct qemu_plugin_insn *instruction);
const char *qemu_plugin_insn_symbol(const struct qemu_plugin_insn *instruction);
bool qemu_plugin_mem_is_store(uint32_t info);
unsigned qemu_plugin_mem_size_shift(uint32_t info);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);

int qemu_plugin_version = 1;

enum {
    NO_REGISTERS = 0,
    READS_AND_WRITES = 3,
    PAGE_BITS = 12,
    STREAMS = 4,
    FIRST_WAYS = 4,
    SECOND_WAYS = 8,
};

typedef enum {
    STALL_CODE,
    STALL_READ,
    STALL_WRITE,
    STALL_TLB,
    STALL_KINDS,
} stall_t;

typedef struct {
    uint64_t sets, ways;
    uint64_t *tags; /* each set in order, the most recently used first */
} cache_t;

typedef struct block {
    uint64_t first_line, last_line, length, instructions;
    double stall_ns[STALL_KINDS];
    bool starts_frame, prefetches;
    const char *function;
    struct block *next;
} block_t;

static struct {
    double second_ns, memory_ns, tlb_ns, byte_ns, line;
    bool is_modern;
    uint32_t hint_mask, hint;
    uint64_t skip;
    const char *mark;
} model;

static cache_t code, data, second, tlb;
static block_t *blocks;
static FILE *out;
static unsigned line_bits, next_stream;
static uint64_t mark_address, frames, frame_instructions, streams[STREAMS];
static double frame_stall_ns;

static cache_t cache_create(double entries, uint64_t ways)
{
    return (cache_t){(uint64_t)entries / ways, ways, calloc((size_t)entries + 1, sizeof(uint64_t))};
}

static inline bool hits(const cache_t *cache, uint64_t tag, bool allocates)
{
    if (!cache->sets)
        return false;
    uint64_t *set = cache->tags + (tag & (cache->sets - 1)) * cache->ways, way = 0;
    if (set[0] == tag)
        return true;
    while (way < cache->ways && set[way] != tag)
        way++;
    bool is_found = way < cache->ways;
    for (uint64_t moved = tag, i = 0; (is_found || allocates) && i <= way && i < cache->ways; i++) {
        uint64_t older = set[i];
        set[i] = moved;
        moved = older;
    }
    return is_found;
}

static bool follows_a_miss(uint64_t line)
{
    for (int i = 0; i < STREAMS; i++)
        if (streams[i] + 1 == line || streams[i] - 1 == line) {
            streams[i] = line;
            return true;
        }
    streams[next_stream++ % STREAMS] = line;
    return false;
}

/* With a prefetch, a line next to one that was just missed costs only bandwidth. */
static double read_miss_ns(uint64_t line, bool is_prefetched)
{
    if (hits(&second, line, true))
        return model.second_ns;
    return (model.is_modern || is_prefetched) && follows_a_miss(line) ? model.line * model.byte_ns
                                                                      : model.memory_ns;
}

static double write_miss_ns(uint64_t line, unsigned bytes)
{
    if (!model.is_modern)
        return bytes * model.byte_ns;
    return hits(&second, line, true) ? 0 : model.line * model.byte_ns;
}

static void stall(block_t *block, stall_t kind, double ns)
{
    frame_stall_ns += ns;
    if (frames > model.skip)
        block->stall_ns[kind] += ns;
}

static void on_access(unsigned cpu, uint32_t info, uint64_t address, void *argument)
{
    block_t *block = argument;
    if (cpu)
        return;
    uint64_t line = address >> line_bits;
    if (!hits(&tlb, address >> PAGE_BITS, true))
        stall(block, STALL_TLB, model.tlb_ns);
    if (data.tags[(line & (data.sets - 1)) * FIRST_WAYS] == line)
        return;
    bool is_store = qemu_plugin_mem_is_store(info);
    if (hits(&data, line, !is_store || model.is_modern))
        return;
    if (is_store)
        stall(block, STALL_WRITE, write_miss_ns(line, 1U << qemu_plugin_mem_size_shift(info)));
    else
        stall(block, STALL_READ, read_miss_ns(line, block->prefetches));
}

static void on_block(unsigned cpu, void *argument)
{
    block_t *block = argument;
    if (cpu)
        return;
    if (block->starts_frame) {
        (void)fprintf(out, "frame %" PRIu64 " %.0f\n", frame_instructions, frame_stall_ns);
        frames++;
        frame_instructions = 0;
        frame_stall_ns = 0;
    }
    frame_instructions += block->length;
    if (frames > model.skip)
        block->instructions += block->length;
    for (uint64_t line = block->first_line; line <= block->last_line; line++)
        if (!hits(&code, line, true))
            stall(block, STALL_CODE, read_miss_ns(line, false));
}

static bool is_prefetch(const struct qemu_plugin_insn *instruction)
{
    uint32_t word = 0;
    size_t size = qemu_plugin_insn_size(instruction);
    memcpy(&word, qemu_plugin_insn_data(instruction), size < sizeof word ? size : sizeof word);
    return model.hint && (word & model.hint_mask) == model.hint;
}

static void on_translate(uint64_t id, struct qemu_plugin_tb *tb)
{
    (void)id;
    block_t *block = calloc(1, sizeof *block);
    if (!block)
        abort();
    block->length = qemu_plugin_tb_n_insns(tb);
    const struct qemu_plugin_insn *first = qemu_plugin_tb_get_insn(tb, 0);
    uint64_t address = qemu_plugin_insn_vaddr(first);
    block->first_line = address >> line_bits;
    block->last_line =
        qemu_plugin_insn_vaddr(qemu_plugin_tb_get_insn(tb, block->length - 1)) >> line_bits;
    block->function = qemu_plugin_insn_symbol(first);
    /* The first block of a function to run is its entry. */
    if (!mark_address && block->function && strcmp(block->function, model.mark) == 0)
        mark_address = address;
    block->starts_frame = address == mark_address;
    block->next = blocks;
    blocks = block;
    qemu_plugin_register_vcpu_tb_exec_cb(tb, on_block, NO_REGISTERS, block);
    for (size_t i = 0; i < block->length; i++) {
        struct qemu_plugin_insn *instruction = qemu_plugin_tb_get_insn(tb, i);
        block->prefetches |= is_prefetch(instruction);
        qemu_plugin_register_vcpu_mem_cb(instruction, on_access, NO_REGISTERS, READS_AND_WRITES,
                                         block);
    }
}

static void on_end(uint64_t id, void *unused)
{
    (void)id;
    (void)unused;
    for (const block_t *block = blocks; block; block = block->next) {
        if (!block->instructions)
            continue;
        (void)fprintf(out, "block %" PRIu64, block->instructions);
        for (int kind = 0; kind < STALL_KINDS; kind++)
            (void)fprintf(out, " %.0f", block->stall_ns[kind]);
        (void)fprintf(out, " %s\n", block->function && *block->function ? block->function : "?");
    }
    (void)fflush(out);
}

static const char *text(char **arguments, const char *name)
{
    size_t length = strlen(name);
    for (; *arguments; arguments++)
        if (strncmp(*arguments, name, length) == 0 && (*arguments)[length] == '=')
            return *arguments + length + 1;
    abort();
}

static double number(char **arguments, const char *name)
{
    return strtod(text(arguments, name), NULL);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv)
{
    const double kibibyte = 1024;
    char *arguments[32] = {0};
    (void)info;
    if (argc >= (int)(sizeof arguments / sizeof *arguments))
        return -1;
    memcpy(arguments, argv, (size_t)argc * sizeof *argv);
    model.second_ns = number(arguments, "second_ns");
    model.memory_ns = number(arguments, "memory_ns");
    model.tlb_ns = number(arguments, "tlb_ns");
    model.byte_ns = number(arguments, "byte_ns");
    model.line = number(arguments, "line");
    model.is_modern = number(arguments, "is_modern") > 0;
    model.hint_mask = (uint32_t)number(arguments, "hint_mask");
    model.hint = (uint32_t)number(arguments, "hint");
    model.skip = (uint64_t)number(arguments, "skip");
    model.mark = strdup(text(arguments, "mark"));
    line_bits = (unsigned)__builtin_ctz((unsigned)model.line);
    code = cache_create(number(arguments, "first_kib") * kibibyte / model.line, FIRST_WAYS);
    data = cache_create(number(arguments, "first_kib") * kibibyte / model.line, FIRST_WAYS);
    second = cache_create(number(arguments, "second_kib") * kibibyte / model.line, SECOND_WAYS);
    tlb = cache_create(number(arguments, "tlb"), FIRST_WAYS);
    out = fopen(text(arguments, "out"), "w");
    if (!out || !model.mark || !code.tags || !data.tags || !second.tags || !tlb.tags)
        return -1;
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
    qemu_plugin_register_atexit_cb(id, on_end, NULL);
    return 0;
}
