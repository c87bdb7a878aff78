package sidestep.benchmarks.compare;

/**
 * One entry in a race.
 *
 * @param name unique in its race; may be any text that a user or a plugin chose
 * @param description a strategy's own line, or an external program's command
 * @param optimal whether it promises shortest plans
 * @param includesStartUp whether each of its times includes the start of a process, as an external
 *     program's do; such times must be marked wherever they stand beside warm ones
 */
public record Contestant(
    String name, String description, boolean optimal, boolean includesStartUp) {}
