// Loaded into a measured process. It answers each message with the CPU used so far, in ms.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send((user + system) / 1000);
});
process.channel.unref();
