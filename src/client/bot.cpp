#include "piggyback/client/bot.hpp"

namespace piggyback::client {

sim::Keys Bot::keys(wire::Time now) {
    using std::chrono::milliseconds;
    if (now >= next_turn_) {
        heading_ ^= sim::kLeft | sim::kRight;
        next_turn_ = now + milliseconds(300 + dice_() % 401);
        if (dice_() % 2 == 0) jump_until_ = now + milliseconds(200);
    }
    return now < jump_until_ ? heading_ | sim::kJump : heading_;
}

}  // namespace piggyback::client
