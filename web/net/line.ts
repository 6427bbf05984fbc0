import ReconnectingSocket from "partysocket/ws";
import { socketAddress } from "../protocol/address.ts";

/** A connection that opens itself again whenever it is lost. */
export interface Line {
  send(text: string): void;
  /** Drops the present socket, if there is one, and opens another at once. */
  redial(): void;
  close(): void;
}

export interface LineListener {
  /** The room to dial. */
  readonly code: string;
  opened(): void;
  received(text: string): void;
  lost(): void;
  /** Called a few times a second. */
  pulse(): void;
}

const PULSE_MS = 250;

const OPTIONS = {
  minReconnectionDelay: 250,
  maxReconnectionDelay: 2000,
  // A turn that waited for the next socket would come too late to mean anything.
  maxEnqueuedMessages: 0,
};

export function dial(server: string, listener: LineListener): Line {
  const socket = new ReconnectingSocket(() => socketAddress(server, listener.code), null, OPTIONS);
  const pulses = setInterval(() => listener.pulse(), PULSE_MS);
  socket.onopen = () => listener.opened();
  socket.onmessage = ({ data }) => listener.received(data);
  socket.onclose = () => listener.lost();
  return {
    send: (text) => void socket.send(text),
    redial: () => socket.reconnect(),
    close() {
      clearInterval(pulses);
      socket.close();
    },
  };
}
