# cordon scan examples/apps/open-webui/app.yaml --tap 8760
cordon: 1
name: open-webui
connector: open-webui
with:
  url: http://127.0.0.1:3000
  email: "{{env.WEBUI_ADMIN_EMAIL}}"
  password: "{{env.WEBUI_ADMIN_PASSWORD}}"
  share: knowledge
  channels: true
