// A bare Socket.IO relay, which passes each batch on to the rest of its room: relay.js <port>
import { Server } from 'socket.io';

new Server(Number(process.argv[2]), { path: '/socket', addTrailingSlash: false }).on(
  'connection',
  (socket) => {
    const { code } = socket.handshake.auth;
    socket.join(code);
    socket.on('message', (message) => socket.to(code).emit('batch', message));
  },
);
console.log('Ready');
