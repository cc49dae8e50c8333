# People write to the gateway as Telegram senders, in direct chats and in groups.
cordon: 1
name: openclaw-telegram
connector: openclaw
with:
  url: http://127.0.0.1:18789
  telegram: { port: 8761 }
