// Work that cannot wait for the main loop. An interrupt does it FAST_TICK_HZ times a second.
#pragma once

class Ticker {
 public:
  static void tickAll() {
    for (Ticker* ticker = first_; ticker; ticker = ticker->next_) ticker->fastTick();
  }
  static void stopAll();

  // Only once it is fully constructed.
  void startTicking();

 protected:
  ~Ticker() = default;

 private:
  virtual void fastTick() = 0;

  static Ticker* first_;
  Ticker* next_ = nullptr;
};
