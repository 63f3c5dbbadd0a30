#include "stream.hpp"

#include <utility>

#include <asio/write.hpp>

namespace piggyback::net {
namespace {

/// Small, so that a slow reader's backlog is replaced by newer snapshots instead of ageing in the kernel.
constexpr int kSendBuffer = 64 << 10;
constexpr std::chrono::seconds kLinger{1};

}  // namespace

Stream::Stream(tcp::socket socket, Owner owner)
    : socket_(std::move(socket)), owner_(std::move(owner)), linger_timer_(socket_.get_executor()) {}

void Stream::start() {
    std::error_code ignored;  // a socket that is already broken shows it at the first read
    socket_.set_option(tcp::no_delay(true), ignored);
    socket_.set_option(tcp::socket::send_buffer_size(kSendBuffer), ignored);
    read();
}

void Stream::read() {
    socket_.async_read_some(asio::buffer(incoming_),
                            [this, self = shared_from_this()](const std::error_code& error, std::size_t size) {
                                if (error || !socket_.is_open()) {
                                    close();
                                    return;
                                }
                                owner_.received({incoming_.data(), size});
                                read();
                            });
}

void Stream::flush() {
    if (!socket_.is_open()) return;
    if (owner_.is_finished()) linger();
    if (!outgoing_.empty()) return;
    outgoing_ = owner_.next_bytes();
    if (outgoing_.empty()) {
        std::error_code ignored;
        if (lingering_) socket_.shutdown(tcp::socket::shutdown_send, ignored);
        return;
    }
    // After a failed write the reader closes the socket, once it has read all that the peer sent.
    asio::async_write(socket_, asio::buffer(outgoing_),
                      [this, self = shared_from_this()](const std::error_code& error, std::size_t /*size*/) {
                          outgoing_.clear();
                          if (!error) flush();
                      });
}

/// Closing with input unread would reset the connection and could destroy the BYE, so the peer closes first.
void Stream::linger() {
    if (std::exchange(lingering_, true)) return;
    linger_timer_.expires_after(kLinger);
    linger_timer_.async_wait([this, self = shared_from_this()](const std::error_code& /*error*/) { close(); });
}

void Stream::close() {
    if (!socket_.is_open()) return;
    std::error_code ignored;
    socket_.close(ignored);
    linger_timer_.cancel();
    owner_.closed();
}

}  // namespace piggyback::net
