package sidestep.benchmarks.worker;

/** Threads that never keep a process alive. */
final class Daemons {
  private Daemons() {}

  static Thread start(String name, Runnable work) {
    Thread thread = unstarted(work);
    thread.setName("sidestep-" + name);
    thread.start();
    return thread;
  }

  static Thread unstarted(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    return thread;
  }
}
