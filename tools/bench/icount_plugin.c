/* The QEMU plugin behind icount.py. It counts how often each translated block runs, and at exit
 * writes to the file out=FILE a line "block INSTRUCTIONS SYMBOL" for each. With mark=FUNCTION it
 * also writes "mark INSTRUCTIONS_SO_FAR" for each call of that function.
 *
 * Distributions do not ship qemu-plugin.h, so the calls of its version 1 (QEMU 6.0 to 8.2) that are
 * needed are declared here. The counts are right for one thread only. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct qemu_plugin_tb;
struct qemu_plugin_insn;
enum {
    CALLBACK_READS_NO_REGISTERS = 0,
    INLINE_ADD_U64 = 0,
};

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t, void (*)(uint64_t, struct qemu_plugin_tb *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *, void (*)(unsigned, void *), int,
                                          void *);
void qemu_plugin_register_vcpu_tb_exec_inline(struct qemu_plugin_tb *, int, void *, uint64_t);
void qemu_plugin_register_vcpu_init_cb(uint64_t, void (*)(uint64_t, unsigned));
void qemu_plugin_register_atexit_cb(uint64_t, void (*)(uint64_t, void *), void *);
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *);
uint64_t qemu_plugin_tb_vaddr(const struct qemu_plugin_tb *);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *, size_t);
const char *qemu_plugin_insn_symbol(const struct qemu_plugin_insn *);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);

int qemu_plugin_version = 1;

typedef struct block {
    uint64_t instructions;
    const char *symbol;
    struct block *next;
} block_t;

static block_t *blocks;
static FILE *out;
static char *mark;
static uint64_t mark_address, total;

static void on_mark(unsigned cpu, void *unused)
{
    (void)cpu;
    (void)unused;
    (void)fprintf(out, "mark %" PRIu64 "\n", total);
}

/* The first block of a function to be translated is its entry. */
static void on_translate(uint64_t id, struct qemu_plugin_tb *tb)
{
    (void)id;
    block_t *block = malloc(sizeof *block);
    if (!block)
        abort();
    const char *symbol = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(tb, 0));
    *block = (block_t){0, symbol && symbol[0] ? symbol : "[no-symbol]", blocks};
    blocks = block;
    if (mark && !mark_address && strcmp(block->symbol, mark) == 0)
        mark_address = qemu_plugin_tb_vaddr(tb);
    if (qemu_plugin_tb_vaddr(tb) == mark_address)
        qemu_plugin_register_vcpu_tb_exec_cb(tb, on_mark, CALLBACK_READS_NO_REGISTERS, NULL);
    qemu_plugin_register_vcpu_tb_exec_inline(
        tb, INLINE_ADD_U64, mark ? &total : &block->instructions, qemu_plugin_tb_n_insns(tb));
}

static void on_thread(uint64_t id, unsigned cpu)
{
    (void)id;
    (void)fprintf(out, "thread %u\n", cpu);
}

static void on_guest_exit(uint64_t id, void *unused)
{
    (void)id;
    (void)unused;
    for (const block_t *block = blocks; block; block = block->next)
        if (block->instructions)
            (void)fprintf(out, "block %" PRIu64 " %s\n", block->instructions, block->symbol);
    if (mark)
        (void)fprintf(out, "block %" PRIu64 " [all]\n", total);
    (void)fclose(out);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv)
{
    (void)info;
    for (int i = 0; i < argc; i++) {
        if (!out && strncmp(argv[i], "out=", strlen("out=")) == 0)
            out = fopen(argv[i] + strlen("out="), "w");
        else if (!mark && strncmp(argv[i], "mark=", strlen("mark=")) == 0)
            mark = strdup(argv[i] + strlen("mark="));
    }
    if (!out)
        return -1;
    qemu_plugin_register_vcpu_init_cb(id, on_thread);
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
    qemu_plugin_register_atexit_cb(id, on_guest_exit, NULL);
    return 0;
}
