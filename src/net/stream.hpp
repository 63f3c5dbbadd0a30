#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>

#include <array>
#include <functional>
#include <memory>

#include "piggyback/wire/basics.hpp"

namespace piggyback::net {

using asio::ip::tcp;

/// A connected TCP socket, which asks for bytes only when it has written the last ones.
class Stream : public std::enable_shared_from_this<Stream> {
public:
    struct Owner {
        std::function<void(wire::ByteView)> received;
        std::function<wire::Bytes()> next_bytes;
        std::function<bool()> is_finished;
        /// Called once, and after it nothing else.
        std::function<void()> closed;
    };

    Stream(tcp::socket socket, Owner owner);

    void start();
    /// The owner has more bytes, or has finished.
    void flush();
    void close();

private:
    void read();
    void linger();

    tcp::socket socket_;
    Owner owner_;
    asio::steady_timer linger_timer_;
    std::array<char, 8192> incoming_{};
    wire::Bytes outgoing_;
    bool lingering_ = false;
};

}  // namespace piggyback::net
