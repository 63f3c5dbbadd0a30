// Windows' defaults for timers and connecting are too slow for a game. Other systems need nothing.
#pragma once

#include <asio/ip/tcp.hpp>

#ifdef _WIN32
#include <mmsystem.h>
#include <mstcpip.h>
#endif

namespace piggyback::net {

/// While it lives, timers fire within a millisecond, and not every 16.
class FineTimers {
public:
    FineTimers(const FineTimers&) = delete;
    FineTimers& operator=(const FineTimers&) = delete;
#ifdef _WIN32
    FineTimers() { timeBeginPeriod(1); }
    ~FineTimers() { timeEndPeriod(1); }
#else
    FineTimers() = default;
    ~FineTimers() = default;
#endif
};

/// A refusal is then reported at once, and not after two seconds of retries. A lost SYN is then a time-out.
inline void send_one_syn([[maybe_unused]] asio::ip::tcp::socket& socket) {
#ifdef _WIN32
    TCP_INITIAL_RTO_PARAMETERS parameters{TCP_INITIAL_RTO_DEFAULT_RTT, TCP_INITIAL_RTO_NO_SYN_RETRANSMISSIONS};
    DWORD unused = 0;
    WSAIoctl(socket.native_handle(), SIO_TCP_INITIAL_RTO, &parameters, sizeof parameters, nullptr, 0, &unused, nullptr,
             nullptr);
#endif
}

}  // namespace piggyback::net
