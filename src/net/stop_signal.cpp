#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>

#include <csignal>

#include "piggyback/net/system.hpp"

namespace piggyback::net {

struct StopSignal::State {
    asio::io_context io;
    asio::signal_set signals{io, SIGINT, SIGTERM};
};

StopSignal::StopSignal() : state_(std::make_unique<State>()) {}

StopSignal::~StopSignal() = default;

void StopSignal::wait() {
    state_->signals.async_wait([](const std::error_code& /*error*/, int /*signal*/) {});
    state_->io.run();
}

}  // namespace piggyback::net
